import { draw, type Dice, type Seat } from '../../engine/core';
import type { Forest } from '../../engine/forest/types';
import { namedIn } from '../exile/speaker';
import { setOf } from '../seats';
import type { Glimpse, Intent, Sight } from '../types';
import { TARGETS } from './powers';
import { read } from './reading';

function choose(sight: Sight<Forest>, now: Glimpse<Forest>, offer: Forest['offer'], dice: Dice): Seat | null {
  // There is nothing to go on yet.
  if (now.turn.phase.number === 1) return draw(dice, offer.on) ?? null;
  return TARGETS[offer.do]({ sight, now, reading: read(sight, now), among: setOf(offer.on), dice });
}

export function playNight(sight: Sight<Forest>, now: Glimpse<Forest>, dice: Dice): Intent[] {
  const offer = now.voices[0]?.menu.actions[0];
  const named = namedIn(now);
  // Only a wolf changes its pick, to follow the pack.
  if (!offer || (named !== undefined && offer.do !== 'eat')) return [];
  const on = choose(sight, now, offer, dice);
  return on === null || on === named ? [] : [{ seat: sight.seat, move: { do: offer.do, on } }];
}
