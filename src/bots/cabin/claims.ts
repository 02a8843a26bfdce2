/** What a character says of what they know, true or not. */
import { isUnderFire } from '../ballot';
import { firstOf, has, highest, only } from '../seats';
import type { Talk } from '../talk';
import { bluffedRole } from './clone';
import { caseAgainst, caseFor } from './evidence';
import { isSighting } from './findings';
import { sharedDice, type Mind } from './mind';
import { PROFILES } from './roles';
import { accusersOf, hear, witnessAt } from './testimony';

export function introduce(mind: Mind, talk: Talk): void {
  if (witnessAt(mind.witnesses, mind.seat)?.role) return;
  talk.say({ kind: 'role', role: mind.role ?? bluffedRole(mind) });
}

/** Proof comes with the role that backs it. Anything less is only an opinion, which keeps the role hidden. */
function report(mind: Mind, talk: Talk): void {
  const { seat, now, found, witnesses, free, closet } = mind;
  const told = witnessAt(witnesses, seat);
  const untold = (free | closet) & ~only(seat) & ~(told ? told.accused | told.cleared : 0);
  const caught = found.baddies & untold;
  const cleared = found.graduates & untold & ~found.baddies;
  if ((caught | cleared) !== 0 && talk.hasRoomFor(2)) introduce(mind, talk);
  for (let left = caught; left !== 0; left &= left - 1) {
    talk.say({ kind: 'checked', seat: firstOf(left), side: 'baddies' });
  }
  if (cleared !== 0) talk.say({ kind: 'checked', seat: firstOf(cleared), side: 'graduates' });

  if (now.turn.phase.kind !== 'night' || talk.opined) return;
  const open = untold & ~caught & ~cleared;
  const seen = found.odd & open || found.harmless & open;
  if (seen === 0) return;
  const other = firstOf(seen);
  const isOdd = has(found.odd, other);
  const because = (isOdd ? caseAgainst : caseFor)(mind, other, seat, isSighting);
  if (because) talk.say({ kind: isOdd ? 'suspect' : 'trust', seat: other, because });
}

/** A baddie with the right role answers an accusation with one of their own, and now and then strikes first. */
function slander(mind: Mind, talk: Talk): void {
  const { seat, now, witnesses, suspicion, gang, free, closet, spoken, yesterday, dice } = mind;
  if (!PROFILES[now.view.role].sleuth || witnessAt(witnesses, seat)?.accused) return;
  const accusers = accusersOf(witnesses, only(seat)) & (free | closet) & ~gang;
  const isNight = now.turn.phase.kind === 'night';
  const bold = isNight && yesterday?.sabotaged && has(free, seat) && sharedDice(mind, seat + 100).roll(8) === 0;
  const framed = highest(suspicion, accusers || (bold ? free & spoken & ~gang : 0), dice);
  if (framed === null || !talk.hasRoomFor(2)) return;
  const claim = { kind: 'checked', seat: framed, side: 'baddies' } as const;
  introduce(mind, talk);
  talk.say(claim);
  hear(witnesses, seat, claim, suspicion.length);
}

export function makeClaims(mind: Mind, talk: Talk): void {
  const said = talk.said;
  if (mind.gang === 0) report(mind, talk);
  else slander(mind, talk);
  const isAtRisk = mind.now.board.question === 'lock' && isUnderFire(mind.now, mind.seat);
  if (isAtRisk && talk.said === said) introduce(mind, talk);
}
