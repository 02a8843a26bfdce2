import { expect, test } from 'vitest';
import { deadlineFor, nextHour, suitsGame } from '../../../src/room/wire/pace';

const game = { phases: { night: { closesAt: 18 }, morning: { closesAt: 21 }, day: { closesAt: 0 } } };
const iso = (time) => new Date(time).toISOString().slice(0, 16);
const utc = (text) => Date.parse(`${text}Z`);

/** The deadlines of six phases in a row, each closed on time. */
function schedule(zone, start) {
  let now = utc(start);
  return ['night', 'morning', 'day', 'night', 'morning', 'day'].map((kind, i) =>
    iso((now = deadlineFor({ kind: 'classic', zone }, game, kind, now, i === 0 ? null : now))),
  );
}

test('phases close at 18:00, 21:00 and midnight in the room’s zone', () => {
  expect(schedule('Europe/Moscow', '2027-01-10T09:00').slice(0, 4)).toEqual([
    '2027-01-10T15:00',
    '2027-01-10T18:00',
    '2027-01-10T21:00',
    '2027-01-11T15:00',
  ]);
  expect(schedule('Asia/Kathmandu', '2027-01-10T09:00')[0]).toBe('2027-01-10T12:15');
});

test('the hours hold when the clocks go forward, and when they go back', () => {
  expect(schedule('Europe/Berlin', '2027-03-27T09:00').slice(2)).toEqual([
    '2027-03-27T23:00',
    '2027-03-28T16:00',
    '2027-03-28T19:00',
    '2027-03-28T22:00',
  ]);
  expect(schedule('America/New_York', '2027-11-06T15:00').slice(2)).toEqual([
    '2027-11-07T04:00',
    '2027-11-07T23:00',
    '2027-11-08T02:00',
    '2027-11-08T05:00',
  ]);
});

test('a midnight that the clocks skip falls at the moment they skip it', () => {
  expect(iso(nextHour(0, 'America/Havana', utc('2027-03-14T02:00')))).toBe('2027-03-14T05:00');
});

test('after a late host, a phase lasts at least an hour', () => {
  const pace = { kind: 'classic', zone: 'UTC' };
  const morning = (now) => iso(deadlineFor(pace, game, 'morning', utc(now), utc('2027-01-10T18:00')));
  expect(morning('2027-01-10T19:00')).toBe('2027-01-10T21:00');
  expect(morning('2027-01-10T20:30')).toBe('2027-01-10T21:30');
  expect(morning('2027-01-10T23:15')).toBe('2027-01-11T00:15');
});

test('a zone that does not exist is refused', () => {
  expect(suitsGame({ kind: 'classic', zone: 'Europe/Lisbon' }, game)).toBe(true);
  expect(suitsGame({ kind: 'classic', zone: 'Middle/Earth' }, game)).toBe(false);
});
