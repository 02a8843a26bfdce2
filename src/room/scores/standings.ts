import type { RoomRecord } from '../record/record';
import type { Tally } from '../wire/scores';
import { distinctNames, shownNames } from '../wire/text';
import { personOf } from './people';
import { pointsOf } from './points';

/** One row of the room's scores. */
export interface Standing extends Tally {
  /** From 1. Equal points share a place. */
  place: number;
  points: number;
  isMe: boolean;
  /** They have left the room. Their scores go on if they come back. */
  isAway: boolean;
}

/** The most points first. Someone who was removed is left out, as their chat is. `me` is this device's key. */
export function standingsOf(people: readonly Tally[], { members, removed }: RoomRecord, me: string): Standing[] {
  const present = members.map(personOf);
  const listed = people.filter(({ person }) => !removed.includes(person));
  const away = listed.filter(({ person }) => !present.includes(person));
  // Members keep the names that the room shows, so a leaver of the same name is the one who gets a number.
  const names = distinctNames([...shownNames(members), ...away.map(({ name }) => name)]);
  const everyone = [...present, ...away.map(({ person }) => person)];
  const rows = listed.map((tally) => ({ ...tally, index: everyone.indexOf(tally.person), points: pointsOf(tally) }));
  return rows
    .sort((a, b) => b.points - a.points || Number(a.bot) - Number(b.bot) || a.index - b.index)
    .map(({ index, ...row }) => ({
      ...row,
      name: names[index] ?? '?',
      place: 1 + rows.filter(({ points }) => points > row.points).length,
      isMe: members[index]?.key === me,
      isAway: index >= members.length,
    }));
}
