import { describe, expect, test } from 'vitest';
import { classicPace, deadlineFor, hoursProblem, nextHour, suitsGame } from '../../../src/room/wire/pace';

const game = { phases: { night: { closesAt: 18 }, morning: { closesAt: 21 }, day: { closesAt: 0 } } };
const iso = (time) => new Date(time).toISOString().slice(0, 16);
const utc = (text) => Date.parse(`${text}Z`);

/** The deadlines of six phases in a row, each closed on time. */
function schedule(zone, start, hours) {
  let now = utc(start);
  return ['night', 'morning', 'day', 'night', 'morning', 'day'].map((kind, i) =>
    iso((now = deadlineFor({ kind: 'classic', zone, hours }, game, { kind }, now, i === 0 ? null : now))),
  );
}

test('phases close at 18:00, 21:00 and midnight in the room’s zone', () => {
  expect(schedule('Europe/Moscow', '2027-01-10T02:00').slice(0, 4)).toEqual([
    '2027-01-10T15:00',
    '2027-01-10T18:00',
    '2027-01-10T21:00',
    '2027-01-11T15:00',
  ]);
  expect(schedule('Asia/Kathmandu', '2027-01-10T02:00')[0]).toBe('2027-01-10T12:15');
});

test('the hours hold when the clocks go forward, and when they go back', () => {
  expect(schedule('Europe/Berlin', '2027-03-27T06:00').slice(2)).toEqual([
    '2027-03-27T23:00',
    '2027-03-28T16:00',
    '2027-03-28T19:00',
    '2027-03-28T22:00',
  ]);
  expect(schedule('America/New_York', '2027-11-06T12:00').slice(2)).toEqual([
    '2027-11-07T04:00',
    '2027-11-07T23:00',
    '2027-11-08T02:00',
    '2027-11-08T05:00',
  ]);
});

test('a midnight that the clocks skip falls at the moment they skip it', () => {
  expect(iso(nextHour(0, 'America/Havana', utc('2027-03-14T02:00')))).toBe('2027-03-14T05:00');
});

test('a phase keeps its hour on the night when the clocks halve it, and gets an hour when they skip all of it', () => {
  // In Berlin, 2:00 on 28 March 2027 is skipped at 1:00 UTC.
  const threeFrom = (hours) => schedule('Europe/Berlin', '2027-03-27T12:00', hours).slice(0, 3);
  expect(threeFrom({ night: 1, morning: 3, day: 12 })).toEqual([
    '2027-03-28T00:00',
    '2027-03-28T01:00',
    '2027-03-28T10:00',
  ]);
  expect(threeFrom({ night: 2, morning: 3, day: 12 })).toEqual([
    '2027-03-28T01:00',
    '2027-03-28T02:00',
    '2027-03-28T10:00',
  ]);
});

test('an hour that the clocks show twice closes a phase once', () => {
  expect(schedule('Europe/Berlin', '2027-10-30T12:00', { night: 2, morning: 3, day: 12 }).slice(0, 4)).toEqual([
    '2027-10-31T00:00',
    '2027-10-31T02:00',
    '2027-10-31T11:00',
    '2027-11-01T01:00',
  ]);
});

test.each([
  ['Europe/Berlin', '2027-03-27'],
  ['Europe/Berlin', '2027-10-30'],
  ['America/Santiago', '2027-04-03'],
  ['America/Santiago', '2027-09-04'],
  ['Australia/Lord_Howe', '2027-10-02'],
])('in %s from %s, a change of the clocks costs no day, whichever hour it falls on', (zone, date) => {
  for (let night = 0; night < 24; night++) {
    const hours = { night, morning: (night + 1) % 24, day: (night + 4) % 24 };
    const deadlines = schedule(zone, `${date}T00:00`, hours).map(utc);
    const hoursFrom = (i, step) => (deadlines[i + step] - deadlines[i]) / 3_600_000;
    for (const i of [0, 1, 2, 3, 4]) expect(hoursFrom(i, 1)).toBeGreaterThanOrEqual(0.5);
    for (const i of [0, 1, 2]) expect(Math.abs(hoursFrom(i, 3) - 24)).toBeLessThanOrEqual(1);
  }
});

describe('a phase that opens late', () => {
  const pace = { kind: 'classic', zone: 'UTC' };
  const closes = (kind, now, previous) =>
    iso(deadlineFor(pace, game, { kind }, utc(now), previous ? utc(previous) : null));

  test.each([
    ['2027-01-10T19:00', '2027-01-10T21:00'],
    ['2027-01-10T19:30:59', '2027-01-10T21:00'],
    ['2027-01-10T19:31', '2027-01-11T21:00'],
    ['2027-01-10T23:15', '2027-01-11T21:00'],
    ['2027-01-13T09:00', '2027-01-13T21:00'],
    ['2027-01-13T20:00', '2027-01-14T21:00'],
  ])('keeps its hour only with half its length left: a morning from %s closes at %s', (now, expected) => {
    expect(closes('morning', now, '2027-01-10T18:00')).toBe(expected);
  });

  test.each([
    ['2027-01-10T00:00', '2027-01-10T18:00'],
    ['2027-01-10T09:00', '2027-01-10T18:00'],
    ['2027-01-10T09:01', '2027-01-11T18:00'],
    ['2027-01-10T17:59', '2027-01-11T18:00'],
    ['2027-01-10T23:59', '2027-01-11T18:00'],
  ])('may be the first: a deal at %s has its night until %s', (now, expected) => {
    expect(closes('night', now)).toBe(expected);
  });

  test('is not made later by the moment that a host takes to close the one before', () => {
    expect(closes('morning', '2027-01-10T19:32', '2027-01-10T19:30')).toBe('2027-01-10T21:00');
    expect(closes('morning', '2027-01-10T19:33', '2027-01-10T19:30')).toBe('2027-01-11T21:00');
  });
});

test('a zone that does not exist is refused, and a host that doesn’t know a zone keeps the phases’ lengths', () => {
  const pace = { kind: 'classic', zone: 'Middle/Earth' };
  expect(suitsGame({ kind: 'classic', zone: 'Europe/Lisbon' }, game)).toBe(true);
  expect(suitsGame(pace, game)).toBe(false);
  const due = utc('2027-01-10T15:00');
  expect(iso(deadlineFor(pace, game, { kind: 'morning' }, due + 9000, due))).toBe('2027-01-10T18:00');
});

test.each([
  [{ night: 9, morning: 13, day: 20 }, null],
  [{ night: 23, morning: 0, day: 1 }, null],
  [{ night: 18, morning: 21, day: 18 }, 'equal-hours'],
  [{ night: 21, morning: 18, day: 0 }, 'unordered-hours'],
  [{ night: 18, morning: 21, day: 19 }, 'unordered-hours'],
])('the problem with the hours %o is %s', (hours, problem) => {
  expect(hoursProblem(game, hours)).toBe(problem);
  expect(suitsGame({ kind: 'classic', zone: 'UTC', hours }, game)).toBe(problem === null);
});

test('the game’s own hours are written as format 1 wrote them', () => {
  const pace = classicPace(game, 'UTC', { night: 18, morning: 21, day: 0 });
  expect(JSON.stringify(pace)).toBe('{"kind":"classic","zone":"UTC"}');
});
