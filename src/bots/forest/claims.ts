/** What an animal says of itself by day, true or not. */
import type { Dice } from '../../engine/core';
import { accuserOf, isAtRisk, witnessAt } from '../exile/speaker';
import { has, highest, lowest, only, preferring, seatsIn, setOf, sizeOf } from '../seats';
import type { Speaker } from './knowledge';

/** With this few animals left, today's vote may be the last that matters. */
const ENDGAME = 5;

/** The Mole stays silent until he has found a predator, or has more to lose by silence. */
function tellChecks(speaker: Speaker): void {
  const { seat, reading, talk } = speaker;
  const { testimony, sure, living } = reading;
  const told = witnessAt(testimony, seat);
  const untold = sure.checked & living & ~(told ? told.accused | told.cleared : 0);
  if (!told) {
    const hasNews = (untold & sure.predators) !== 0 || sizeOf(untold) >= (sizeOf(living) <= ENDGAME ? 1 : 3);
    const hasRival = testimony.witnesses.length > 0;
    if (!hasNews && !hasRival && !isAtRisk(speaker)) return;
    talk.say({ kind: 'role', role: 'mole' });
  }
  for (const side of ['predators', 'herbivores'] as const) {
    for (const checked of seatsIn(untold & sure[side])) talk.say({ kind: 'checked', seat: checked, side });
  }
}

/** A false Mole has a check to report every day: a harmless one, until a wrong exile can decide the game. */
function keepUpPretence({ seat, now, reading, talk }: Speaker, told: number, dice: Dice): void {
  if (now.claims.some((line) => line.seat === seat && line.claim.kind === 'checked')) return;
  const pack = setOf(now.view.pack);
  const unchecked = reading.living & ~told & ~only(seat);
  const framed = sizeOf(reading.living) <= ENDGAME ? highest(reading.suspicion, unchecked & ~pack, dice) : null;
  const named = framed ?? lowest(reading.suspicion, preferring(unchecked, pack), dice);
  if (named !== null) talk.say({ kind: 'checked', seat: named, side: framed === null ? 'herbivores' : 'predators' });
}

/** A predator in trouble may pass for the Mole, and now and then one does so unprovoked. Returns whether it does. */
function poseAsMole(speaker: Speaker, dice: Dice): boolean {
  const { seat, now, reading, talk, mood } = speaker;
  const { testimony, sure, living, suspicion } = reading;
  const told = witnessAt(testimony, seat);
  if (told) {
    if (told.credit > 0) keepUpPretence(speaker, told.accused | told.cleared, dice);
    return true;
  }
  if (now.board.deck.mole === 0 || sure.mole !== null || has(testimony.introduced, seat)) return false;

  const accuser = accuserOf(testimony, seat);
  const bold = now.turn.phase.number > 1 && testimony.witnesses.length === 0 && mood % 12 === 0;
  if (!(accuser ? mood % 3 > 0 : bold || (mood % 3 === 1 && isAtRisk(speaker)))) return false;
  const pack = setOf(now.view.pack);
  if (!talk.hasRoomFor(2) || testimony.witnesses.some((witness) => has(pack, witness.seat))) return false;

  const others = living & ~pack & ~only(seat);
  const framed = accuser && has(others, accuser.seat) ? accuser.seat : highest(suspicion, others, dice);
  if (framed === null) return false;
  talk.say({ kind: 'role', role: 'mole' });
  talk.say({ kind: 'checked', seat: framed, side: 'predators' });
  return true;
}

export function makeClaims(speaker: Speaker, dice: Dice): void {
  const { seat, now, reading, talk } = speaker;
  const { role, team } = now.view;
  if (role === 'mole') return tellChecks(speaker);
  if (team === 'predators' && poseAsMole(speaker, dice)) return;
  if (has(reading.testimony.introduced, seat)) return;
  const hasDouble = role === 'beaver' && reading.testimony.beavers !== 0;
  if (hasDouble || isAtRisk(speaker)) talk.say({ kind: 'role', role: role === 'beaver' ? role : 'hare' });
}
