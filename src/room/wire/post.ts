/** What all talk has in common: its limits, its authors, and whom it mentions. */
import type { Claim, Seat } from '../../engine/core';
import type { Format } from './entry';
import { LIMITS } from './limits';

/** Stands for the game master where a line's author is a seat. */
export const MASTER = -1;

/** A faction's notes or a player's own, the talk of the dead, or a thread with the game master. */
export type Channel = 'notes' | 'dead' | 'master';

/** What a room's talk can hold. Apps of format 1 drop a longer line or a reply, and have no channel but the notes. */
export const talkLimits = (format: Format) =>
  format === 1
    ? { chat: LIMITS.chatLength, note: LIMITS.noteLength, hasReplies: false }
    : { chat: LIMITS.postLength, note: LIMITS.postLength, hasReplies: true };

/** An `@` and a name, from `start` up to `end` in a text. `who` is an index into the names. */
export interface Mention {
  start: number;
  end: number;
  who: number;
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * Finds each `@` that begins a word and is followed by a whole name, in any case. The longest name wins, so that
 * "@Ann (2)" doesn't mean Ann. A mention is nothing but text, so the screens and a dealer find the same ones.
 */
export function mentionsIn(text: string, names: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  if (!text.includes('@')) return mentions;
  const longestFirst = [...names.entries()].filter(([, name]) => name).sort(([, a], [, b]) => b.length - a.length);
  for (const { index: start } of text.matchAll(/@/g)) {
    if (start < (mentions.at(-1)?.end ?? 0) || WORD_CHARACTER.test(text[start - 1] ?? '')) continue;
    const found = longestFirst.find(([, name]) => {
      const end = start + 1 + name.length;
      return text.slice(start + 1, end).toLowerCase() === name.toLowerCase() && !WORD_CHARACTER.test(text[end] ?? '');
    });
    if (found) mentions.push({ start, end: start + 1 + found[1].length, who: found[0] });
  }
  return mentions;
}

/** Whom a claim speaks to: the seat that it asks "Why?", or the one whose "Why?" it answers. */
export function seatsAddressedBy(claim: Claim | undefined): Seat[] {
  if (claim?.kind === 'why') return [claim.seat];
  return claim && 'to' in claim && claim.to !== undefined ? [claim.to] : [];
}
