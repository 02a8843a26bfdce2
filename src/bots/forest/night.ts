import { draw, type Dice, type Seat } from '../../engine/core';
import type { Forest } from '../../engine/forest/state';
import { QuickDice, stir } from '../dice';
import { add, has, highest, lowest, only, setOf, type Seats } from '../seats';
import type { Glimpse, Intent, Sight } from '../types';
import { namedIn, read, type Reading } from './reading';

/** Those who matter most to the herbivores come lowest: anyone who may be the Mole, then the most trusted. */
function keyAnimal({ suspicion, testimony }: Reading, among: Seats, dice: Dice): Seat | null {
  for (const { seat, credit } of testimony.witnesses) if (credit > 0) add(suspicion, seat, -6);
  return lowest(suspicion, among, dice);
}

/** Dice that every wolf of the pack holds alike. */
function packDice({ turn, view, news }: Glimpse<Forest>): Dice {
  let seed = stir(turn.phase.number, setOf(view.pack));
  for (const item of news) if (item.type === 'ballots') for (const { vote } of item.ballots) seed = stir(seed, vote);
  return new QuickDice(seed);
}

/** All the bots of a pack come to the same prey, so any other pick is a person's, and they follow it. */
function prey(sight: Sight<Forest>, now: Glimpse<Forest>, among: Seats): Seat | null {
  const usual = keyAnimal(read(sight, now, false), among, packDice(now));
  let wished: Seat | null = null;
  for (const { action } of now.picks) {
    if (action.on === undefined || action.on === usual || !has(among, action.on)) continue;
    if (action.on === namedIn(now)) return action.on;
    wished ??= action.on;
  }
  return wished ?? usual;
}

/** It takes two thefts, so the Fox comes back. Whoever outlasts two is the Beaver or in his care, and is left alone. */
function loot(sight: Sight<Forest>, now: Glimpse<Forest>, among: Seats, dice: Dice): Seat | null {
  const reading = read(sight, now, false);
  let once = 0;
  for (const phase of sight.phases) {
    const robbed = phase.voices[0]?.action?.do === 'rob' ? namedIn(phase) : undefined;
    if (robbed === undefined) continue;
    add(reading.suspicion, robbed, has(once, robbed) ? 20 : -10);
    once |= only(robbed);
  }
  return keyAnimal(reading, among & ~reading.testimony.beavers || among, dice);
}

function choose(sight: Sight<Forest>, now: Glimpse<Forest>, offer: Forest['offer'], dice: Dice): Seat | null {
  // There is nothing to go on yet. A first night's suspect becomes the next day's hunch.
  if (now.turn.phase.number === 1) return draw(dice, offer.on) ?? null;
  const among = setOf(offer.on);
  if (offer.do === 'eat') return prey(sight, now, among);
  if (offer.do === 'rob') return loot(sight, now, among, dice);
  const reading = read(sight, now, true);
  if (offer.do === 'restore') return keyAnimal(reading, among, dice);
  return highest(reading.suspicion, among & ~reading.dug || among, dice);
}

export function playNight(sight: Sight<Forest>, now: Glimpse<Forest>, dice: Dice): Intent[] {
  const offer = now.voices[0]?.menu.actions[0];
  const named = namedIn(now);
  if (!offer || (named !== undefined && offer.do !== 'eat')) return [];
  const on = choose(sight, now, offer, dice);
  return on === null || on === named ? [] : [{ seat: sight.seat, move: { do: offer.do, on } }];
}
