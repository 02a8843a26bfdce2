/** How a bot uses each night action, and what it learns from each notice. */
import type { Dice, Seat } from '../../engine/core';
import type { ActionName, Notice } from '../../engine/forest/names';
import type { Forest } from '../../engine/forest/types';
import { QuickDice, stir } from '../dice';
import { namedIn } from '../exile/speaker';
import { add, has, highest, lowest, only, preferring, setOf, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import type { Certainties, Reading } from './knowledge';

interface Choosing {
  sight: Sight<Forest>;
  now: Glimpse<Forest>;
  reading: Reading;
  /** Those who can be named. */
  among: Seats;
  dice: Dice;
}

/** The animal that matters most to the herbivores: anyone who may be the Mole, or else the most trusted. */
function keyAnimal({ reading: { suspicion, testimony }, among, dice }: Choosing): Seat | null {
  for (const { seat, credit } of testimony.witnesses) if (credit > 0) add(suspicion, seat, -6);
  return lowest(suspicion, among, dice);
}

/** The most suspected of those whom this seat hasn't checked yet. */
const chiefSuspect = ({ reading: { suspicion, sure }, among, dice }: Choosing) =>
  highest(suspicion, preferring(among, ~sure.checked), dice);

/** Dice that roll the same for every wolf of the pack. */
function packDice({ turn, view, news }: Glimpse<Forest>): Dice {
  let seed = stir(turn.phase.number, setOf(view.pack));
  for (const item of news) if (item.type === 'ballots') for (const { vote } of item.ballots) seed = stir(seed, vote);
  return new QuickDice(seed);
}

/** All the bots of a pack come to the same prey, so any other pick is a person's, and they follow it. */
function prey(choosing: Choosing): Seat | null {
  const { now, among } = choosing;
  const usual = keyAnimal({ ...choosing, dice: packDice(now) });
  let wished: Seat | null = null;
  for (const { action } of now.picks) {
    if (action.on === undefined || action.on === usual || !has(among, action.on)) continue;
    if (action.on === namedIn(now)) return action.on;
    wished ??= action.on;
  }
  return wished ?? usual;
}

/** It takes two thefts, so the Fox comes back. Whoever outlasts two is the Beaver or in his care, and is left alone. */
function victim(choosing: Choosing): Seat | null {
  const { sight, reading, among } = choosing;
  let once = 0;
  for (const phase of sight.phases) {
    const robbed = phase.voices[0]?.action?.do === 'rob' ? namedIn(phase) : undefined;
    if (robbed === undefined) continue;
    add(reading.suspicion, robbed, has(once, robbed) ? 20 : -10);
    once |= only(robbed);
  }
  return keyAnimal({ ...choosing, among: preferring(among, ~reading.testimony.beavers) });
}

/** Whom to name, from the second night on. */
export const TARGETS: Record<ActionName, (choosing: Choosing) => Seat | null> = {
  eat: prey,
  rob: victim,
  restore: keyAnimal,
  dig: chiefSuspect,
  suspect: chiefSuspect,
};

/** `named` is the animal that this seat named on the night of the notice. */
export type Lesson<N extends Notice = Notice> = (sure: Certainties, notice: N, named: Seat) => void;

/** Null for a notice that says nothing of anyone's team. */
export const LESSONS: { [N in Notice as N['type']]: Lesson<N> | null } = {
  team(sure, { team }, named) {
    sure[team] |= only(named);
    sure.checked |= only(named);
  },
  robbed: null,
  restored: null,
};
