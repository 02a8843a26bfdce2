import { expect, test } from 'vitest';
import { absentees } from '../../../src/ui/screens/master/absentees';

test('the missing are the living people who missed a move, and empty seats, the longest absent first', () => {
  const seats = [
    { speaker: 0, missed: 0, missedInARow: 0 },
    { speaker: 1, missed: 3, missedInARow: 0 },
    { speaker: 2, missed: 2, missedInARow: 2 },
    { speaker: null, missed: 4, missedInARow: 4 },
    { speaker: 0, missed: 4, missedInARow: 4 },
    { speaker: 5, missed: 4, missedInARow: 4 },
    { speaker: 6, missed: 0, missedInARow: 0 },
  ];
  const play = { now: { turn: { winner: null } }, bots: [5], vacancies: [{ seat: 6 }] };
  expect(absentees(play, seats).map(({ seat }) => seat)).toEqual([2, 1, 6]);
  expect(absentees({ ...play, now: { turn: { winner: 'baddies' } } }, seats)).toEqual([]);
});
