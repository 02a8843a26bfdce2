import ical, { ICalAlarmType, ICalEventTransparency } from 'ical-generator';
import { uuidv4 } from 'lib0/random';

export interface CalendarEvent {
  /** The same for the same event in every file, so that a later file moves it instead of doubling it. It is not escaped. */
  uid: string;
  at: number;
  title: string;
  text: string;
}

const MINUTE = 60_000;
const ALARM_SECONDS = 30 * 60;

/**
 * An iCalendar file (RFC 5545) in which each event asks for an alarm half an hour ahead. Some calendars drop it.
 * Times are in UTC, which no change of the clocks can move.
 */
export function calendarFile(events: readonly CalendarEvent[], now: number): string {
  // ical-generator calls this even for an event that has an id, and a page on plain http doesn't have it.
  crypto.randomUUID ??= uuidv4 as Crypto['randomUUID'];
  const calendar = ical({
    prodId: { company: 'Nightwood', product: 'Deadlines 1' },
    events: events.map(({ uid, at, title, text }) => ({
      id: uid,
      stamp: new Date(now),
      // A calendar takes an event that it already has only if this number has risen.
      sequence: Math.floor(now / MINUTE),
      start: new Date(at),
      end: new Date(at + 5 * MINUTE),
      summary: title,
      description: text,
      transparency: ICalEventTransparency.TRANSPARENT,
      alarms: [{ type: ICalAlarmType.display, trigger: ALARM_SECONDS }],
    })),
  });
  // The library leaves out the last line's ending, which the RFC requires.
  return `${calendar.toString()}\r\n`;
}
