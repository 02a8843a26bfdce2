import ICAL from 'ical.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cabin } from '../../src/engine/cabin';
import { deadlinesFrom } from '../../src/room/wire/pace';
import { calendarFile } from '../../src/ui/screens/phone/calendar';
import { nudgeFor } from '../../src/room/view/nudge';
import { dealt, forestAt } from '../support/memory-room';

const eventsIn = (file) =>
  new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));
const pace = { kind: 'classic', zone: 'Europe/Berlin' };

describe('the deadlines', () => {
  const hourInBerlin = ({ closes }) =>
    new Date(closes).toLocaleTimeString('de', { timeZone: pace.zone, timeStyle: 'short' });

  test.each(['2027-03-24T17:00Z', '2027-10-27T16:00Z'])('keep their hours as the clocks change after %s', (first) => {
    const open = { index: 0, phase: { kind: 'night', number: 1 }, closes: Date.parse(first) };
    const deadlines = deadlinesFrom(open, cabin, pace);
    expect(deadlines.map(hourInBerlin)).toEqual(Array(10).fill(['18:00', '21:00', '00:00']).flat());
    expect(deadlines.at(-1)).toMatchObject({ index: 29, phase: { kind: 'day', number: 10 } });
  });

  test('stop at the open one in a time zone that this device does not know', () => {
    const open = { index: 0, phase: { kind: 'night', number: 1 }, closes: 0 };
    expect(deadlinesFrom(open, cabin, { ...pace, zone: 'Mars/Olympus' })).toEqual([open]);
  });

  test('are those that a punctual host goes on to set, also after a late start', async () => {
    const room = await dealt(8, { game: 'cabin', pace });
    const open = () => {
      const { index, turn, timer } = room.host.now;
      return { index, phase: turn.phase, closes: timer.deadline };
    };
    room.time = open().closes + 2.5 * 3_600_000;
    await room.endPhase();
    for (const foretold of deadlinesFrom(open(), cabin, pace).slice(0, 4)) {
      expect(open()).toEqual(foretold);
      room.time = foretold.closes;
      await room.endPhase();
    }
  });
});

describe('a calendar file', () => {
  const at = Date.UTC(2027, 2, 28, 16);
  const event = { uid: 'a-1@nightwood', at, title: 'Ночь; 1, \\ 🌙'.repeat(12), text: 'One\nEND:VEVENT' };
  const file = calendarFile([event], at - 1e7);

  test('reads back in another library, with its alarm', () => {
    const [read, ...more] = eventsIn(file);
    expect([read.uid, +read.startDate.toJSDate(), read.summary, read.description]).toEqual(Object.values(event));
    expect(read.component.getFirstSubcomponent('valarm').getFirstPropertyValue('trigger').toSeconds()).toBe(-1800);
    expect(more).toEqual([]);
  });

  test('has lines of at most 75 bytes that end in CRLF and split no letter', () => {
    expect(file.endsWith('\r\n')).toBe(true);
    for (const line of file.split('\r\n')) {
      expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
      expect(line).not.toMatch(/[\n\p{Cs}]/u);
    }
  });

  test('is made on plain http too, where there is no randomUUID', () => {
    vi.stubGlobal('crypto', {});
    onTestFinished(() => vi.unstubAllGlobals());
    expect(calendarFile([event], at - 1e7)).toBe(file);
  });

  test('that is made later outranks the earlier one', () => {
    expect(eventsIn(calendarFile([event], at))[0].sequence).toBeGreaterThan(eventsIn(file)[0].sequence);
  });
});

test('a nudge names whoever has sent nothing, whatever their role, and then the host', async () => {
  const room = await forestAt(2);
  const [, asleep, awake] = room.phones;
  asleep.online = room.host.online = false;
  await room.wait(30);
  const { deadline } = awake.now.timer;
  const silent = [room.host.seat, asleep.seat];
  for (const { ledger } of room.phones.slice(2)) {
    expect(nudgeFor(ledger, room.time)).toEqual({ kind: 'players', silent, closes: deadline });
  }
  expect(nudgeFor(awake.ledger, deadline)).toEqual({ kind: 'host' });
});
