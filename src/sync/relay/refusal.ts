import type { Refusal } from '../types';

const MAX_WORDS_LENGTH = 120;

/**
 * Matches a complaint about one event. Some relays prefix these with `blocked:`, though they would accept the next
 * event.
 */
const ABOUT_THE_EVENT = /^invalid|too (large|long|big)|longer than|\bsize\b|created_at|\bevent (is )?expired/i;

/** The prefixes of NIP-01 and NIP-42, and the phrases that relays use instead. The first match wins. */
const CAUSES: [Refusal['cause'], RegExp][] = [
  ['banned', /\bbanned\b/i],
  ['rate-limited', /\brate.?limit|slow down/i],
  ['other', ABOUT_THE_EVENT],
  ['pow', /^pow:|proof.of.work/i],
  ['auth-required', /^auth-required/i],
  ['restricted', /^restricted/i],
  ['blocked', /^blocked|not (permitted|allowed)/i],
];

/** A relay may send any JSON where the protocol asks for a string. */
export const textOf = (message: unknown): string => (typeof message === 'string' ? message : '');

/** Classifies the message of an OK, a CLOSED or a NOTICE, and makes it safe to display. */
export function readRefusal(message: string): Refusal {
  // Control and format characters could reorder the text around these words on the screen.
  const line = message
    .slice(0, 4 * MAX_WORDS_LENGTH)
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ')
    .trim();
  const characters = [...line];
  const words = characters.length > MAX_WORDS_LENGTH ? `${characters.slice(0, MAX_WORDS_LENGTH - 1).join('')}…` : line;
  return { cause: CAUSES.find(([, pattern]) => pattern.test(line))?.[0] ?? 'other', words };
}
