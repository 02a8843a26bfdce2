/** A member's signed word of which branch of the host's chain their device follows. Forks are settled by counting these. */
import type { Entry } from '../wire/entry';

/**
 * A vote is an endorsement with this in place of a result. An app that knows only format 1 would drop an entry of a new
 * kind, but keeps this one, passes it on, and takes it for an endorsement that has lapsed.
 */
export const FOLLOWING = 'following'.padEnd(43, 'A');

/** Its `head` is the end of the branch, its `term` counts the signer's votes, and its `round` is the last checkpoint's, or 0. */
export type Vote = Entry<'endorse'> & { result: string };

export const isVote = (entry: Entry): entry is Vote => entry.kind === 'endorse' && entry.result === FOLLOWING;

/**
 * In an endorsement of someone else, where the install means nothing, this says that its author's app votes. It then
 * counts at no fork, so it can't be used later to wind the game back.
 */
export const WILL_VOTE = 'will vote';

export const isLater = (one: Vote, other: Vote | undefined) =>
  !other || (one.round - other.round || one.term - other.term || Number(one.id < other.id)) > 0;

/**
 * An older app doesn't count votes, and may stay on a branch that has lost. That branch's host ends it with a lobby for
 * this game, which no app has, so that the older app asks for an update. A newer one passes over it.
 */
export const OUTVOTED = 'outvoted';

/** Likewise before a room's first checkpoint, at which an app of format 1 would hang without a word. */
export const NEWER_FORMAT = 'newer format';

export const isUpdateNotice = (entry: Entry | undefined) =>
  entry?.kind === 'lobby' && (entry.game === OUTVOTED || entry.game === NEWER_FORMAT);
