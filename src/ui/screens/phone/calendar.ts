import { utf8 } from '../../../crypto/bytes';

export interface CalendarEvent {
  /** The same for the same event in every file, so that a later file moves it instead of doubling it. */
  uid: string;
  at: number;
  title: string;
  text: string;
}

const LINE_BYTES = 75;
const MINUTE = 60_000;

/** In UTC, which no change of the clocks can move. */
const stamp = (time: number) => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');
const escaped = (text: string) => text.replace(/[\\;,]/g, '\\$&').replace(/\r?\n/g, '\\n');

/** Lines are limited in bytes, and may not break inside a letter. */
function folded(line: string): string {
  let [text, used] = ['', 0];
  for (const letter of line) {
    const { length } = utf8(letter);
    if (used + length > LINE_BYTES) [text, used] = [`${text}\r\n `, 1];
    text += letter;
    used += length;
  }
  return text;
}

/** An iCalendar file (RFC 5545) in which each event asks for an alarm half an hour ahead. Some calendars drop it. */
export function calendarFile(events: readonly CalendarEvent[], now: number): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Nightwood//Deadlines 1//EN',
    ...events.flatMap(({ uid, at, title, text }) => [
      'BEGIN:VEVENT',
      `UID:${escaped(uid)}`,
      `DTSTAMP:${stamp(now)}`,
      // A calendar takes an event that it already has only if this number has risen.
      `SEQUENCE:${Math.floor(now / MINUTE)}`,
      `DTSTART:${stamp(at)}`,
      `DTEND:${stamp(at + 5 * MINUTE)}`,
      `SUMMARY:${escaped(title)}`,
      `DESCRIPTION:${escaped(text)}`,
      'TRANSP:TRANSPARENT',
      'BEGIN:VALARM',
      'ACTION:DISPLAY',
      `DESCRIPTION:${escaped(title)}`,
      'TRIGGER:-PT30M',
      'END:VALARM',
      'END:VEVENT',
    ]),
    'END:VCALENDAR',
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join('');
}
