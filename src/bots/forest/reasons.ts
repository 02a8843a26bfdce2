/** What claims about roles and checks show against an animal, or for it. */
import type { Reason, Seat } from '../../engine/core';
import { TEAMS, type Team } from '../../engine/forest/names';
import type { Board } from '../../engine/forest/types';
import { CREDIBLE, witnessAt } from '../exile/speaker';
import { firstOf, has, only, sizeOf, type Seats } from '../seats';
import type { Speaker, Testimony } from './knowledge';

export function shownAs({ animals }: Board, team: Team): Seats {
  let seats = 0;
  for (let seat = 0; seat < animals.length; seat++) {
    const role = animals[seat]?.role;
    if (role && TEAMS[role] === team) seats |= only(seat);
  }
  return seats;
}

function claimantsOf({ witnesses, beavers }: Testimony, role: 'mole' | 'beaver'): Seats {
  return role === 'beaver' ? beavers : witnesses.reduce((seats, { seat }) => seats | only(seat), 0);
}

/** Why the suspect's claim to a role that only one animal has can't be believed. */
function disputedRole({ seat: self, now: { board }, reading }: Speaker, suspect: Seat): Reason | null {
  for (const role of ['mole', 'beaver'] as const) {
    const claimants = claimantsOf(reading.testimony, role);
    if (!has(claimants, suspect)) continue;
    if (board.deck[role] === 0) return { kind: 'tall-story' };
    const shown = board.animals.findIndex((animal) => animal.role === role);
    if (shown >= 0) return { kind: 'rival', seat: shown };
    if (has(claimants, self)) return { kind: 'my-role' };
    const rivals = claimants & ~only(suspect) & ~shownAs(board, 'predators') & ~shownAs(board, 'herbivores');
    if (rivals !== 0) return { kind: 'rival', seat: firstOf(rivals) };
  }
  return null;
}

export function evidenceAgainst(speaker: Speaker, suspect: Seat): Reason[] {
  const { seat: self, now, reading } = speaker;
  const { witnesses, confessed } = reading.testimony;
  const reasons: Reason[] = [];
  if (has(confessed, suspect)) reasons.push({ kind: 'confessed' });
  if (has(witnessAt(reading.testimony, self)?.accused ?? 0, suspect)) reasons.push({ kind: 'my-check' });
  const story = witnessAt(reading.testimony, suspect);
  if (story) {
    const { accused, cleared } = story;
    const wrong = (accused & shownAs(now.board, 'herbivores')) | (cleared & shownAs(now.board, 'predators'));
    if (wrong !== 0) reasons.push({ kind: 'false-check', seat: firstOf(wrong) });
    if (accused & cleared || sizeOf(accused | cleared) > now.turn.phase.number) reasons.push({ kind: 'tall-story' });
  }
  for (const { seat, accused, credit } of witnesses) {
    if (seat === self || seat === suspect || credit < CREDIBLE || !has(accused, suspect)) continue;
    reasons.push({ kind: 'their-check', seat });
  }
  const disputed = disputedRole(speaker, suspect);
  if (disputed) reasons.push(disputed);
  if (story && has(story.accused, self)) reasons.push({ kind: 'accused-me' });
  return reasons;
}

export function evidenceFor({ reading }: Speaker, seat: Seat): Reason | null {
  const { witnesses } = reading.testimony;
  return witnesses.length === 1 && witnesses[0]?.seat === seat && witnesses[0].credit > 0
    ? { kind: 'lone-mole' }
    : null;
}
