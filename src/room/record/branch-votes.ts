/**
 * A vote is a member's signed statement of which branch of the host's chain their device follows. Counting votes
 * settles forks. Also here are the lobbies that tell older apps, which don't vote, to update.
 */
import type { Entry } from '../wire/entry';

/**
 * A vote is an `endorse` entry with this as its `result`. An app of format 1 would drop an entry of a new kind, but it
 * keeps this one and passes it on, taking it for an endorsement that has lapsed.
 */
export const FOLLOWING = 'following'.padEnd(43, 'A');

/**
 * In a vote, `head` is the end of the branch, `term` counts the signer's votes, and `round` is the last checkpoint's,
 * or 0.
 */
export type Vote = Entry<'endorse'> & { result: string };

export const isVote = (entry: Entry): entry is Vote => entry.kind === 'endorse' && entry.result === FOLLOWING;

/**
 * An endorsement of someone else has no use for `install`, so it holds this to say that its author's app votes. Such an
 * endorsement is not counted as a vote at forks, so it can't be used later to wind the game back.
 */
export const WILL_VOTE = 'will vote';

export const isLater = (one: Vote, other: Vote | undefined) =>
  !other || (one.round - other.round || one.term - other.term || Number(one.id < other.id)) > 0;

/**
 * An older app doesn't count votes, and may stay on a branch that has lost. That branch's host ends it with a lobby
 * that has this as its game. No app has such a game, so the older app asks for an update. Newer apps ignore the lobby.
 */
export const OUTVOTED = 'outvoted';

/** The same kind of lobby comes before a room's first checkpoint, at which an app of format 1 would silently hang. */
export const NEWER_FORMAT = 'newer format';

export const isUpdateNotice = (entry: Entry | undefined) =>
  entry?.kind === 'lobby' && (entry.game === OUTVOTED || entry.game === NEWER_FORMAT);
