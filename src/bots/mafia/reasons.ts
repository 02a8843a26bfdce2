/** What claims about roles and nights show against a player, or for them. */
import type { Reason, Seat } from '../../engine/core';
import type { Mafia } from '../../engine/mafia/types';
import { CREDIBLE, witnessAt } from '../exile/speaker';
import { firstOf, has, only, sizeOf } from '../seats';
import type { Glimpse } from '../types';
import { isDistinctive, mistakesOf } from './credit';
import type { DeckFacts } from './deck';
import { claimantsOf, claimOf, holdersOf, learnRole, roleIn, type Certainties, type Speaker } from './knowledge';

/** What the board alone makes certain. A reason may rest on no more. */
function shownOn({ board }: Glimpse<Mafia>, deck: DeckFacts): Certainties {
  const shown: Certainties = { holders: [], identified: 0, threats: 0, innocent: 0, misleading: 0 };
  board.players.forEach(({ role }, seat) => role === null || learnRole(shown, seat, roleIn(deck, role)));
  return shown;
}

/** Why the suspect's claim can't be believed, if more have claimed or shown that role than the deck has cards for. */
function disputedRole({ seat: self, now, reading: { deck, testimony } }: Speaker, suspect: Seat): Reason | null {
  const role = claimOf(testimony, suspect)?.role;
  if (!role) return null;
  const shown = shownOn(now, deck);
  const holders = holdersOf(shown, role);
  const rivals = claimantsOf(testimony, role) & ~shown.identified & ~only(suspect);
  if (sizeOf(holders | rivals) < role.count) return null;
  return has(rivals, self) ? { kind: 'my-role' } : { kind: 'rival', seat: firstOf(holders || rivals) };
}

/** What the speaker has seen or done at night. It tells of a check only once it has said that it makes them. */
function ownEvidence({ seat: self, reading: { testimony, memory } }: Speaker, suspect: Seat): Reason[] {
  const reasons: Reason[] = [];
  const own = witnessAt(testimony, self);
  if (own && has(own.accused | memory.guilty, suspect)) reasons.push({ kind: 'my-check' });
  const sighting = memory.sightings.findLast(({ seat }) => seat === suspect);
  if (sighting) reasons.push({ kind: 'seen-visiting', seat: sighting.victim, day: sighting.day });
  if (has(memory.stopped, suspect)) reasons.push({ kind: 'blocked-calm' });
  return reasons;
}

export function evidenceAgainst(speaker: Speaker, suspect: Seat): Reason[] {
  const { seat: self, now, reading } = speaker;
  const { testimony } = reading;
  const reasons = ownEvidence(speaker, suspect);
  if (has(testimony.confessed, suspect)) reasons.push({ kind: 'confessed' });
  const story = witnessAt(testimony, suspect);
  if (story) {
    const { threats, innocent, misleading } = shownOn(now, reading.deck);
    const wrong = mistakesOf(story, threats, innocent, misleading);
    if (wrong !== 0) reasons.push({ kind: 'false-check', seat: firstOf(wrong) });
  }
  if (has(testimony.tallStories, suspect)) reasons.push({ kind: 'tall-story' });
  for (const { seat, accused, credit } of testimony.witnesses) {
    if (seat === self || seat === suspect || credit < CREDIBLE || !has(accused, suspect)) continue;
    reasons.push({ kind: 'their-check', seat });
  }
  const disputed = disputedRole(speaker, suspect);
  if (disputed) reasons.push(disputed);
  if (story && has(story.accused, self)) reasons.push({ kind: 'accused-me' });
  return reasons;
}

export function evidenceFor(speaker: Speaker, seat: Seat): Reason | null {
  const { testimony } = speaker.reading;
  const claim = claimOf(testimony, seat);
  const isUndisputed = claim?.role?.card.team === 'town' && claim.credit === 1 && !disputedRole(speaker, seat);
  if (isUndisputed && claim.role && isDistinctive(claim.role)) return { kind: 'undisputed' };
  const witness = testimony.witnesses.find(
    (one) => one.seat !== speaker.seat && one.seat !== seat && one.credit >= CREDIBLE && has(one.cleared, seat),
  );
  return witness ? { kind: 'cleared', seat: witness.seat } : null;
}
