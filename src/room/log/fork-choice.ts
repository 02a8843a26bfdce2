/**
 * Chooses which branch a device follows where the host's chain forks. Anyone who has hosted can sign a branch of any
 * length, with any number of made-up members. So nothing in a branch itself may move a device off what it has already
 * shown: only the votes of people whom it already knew can.
 */
import { heldRounds, peopleIn, type RoomRecord } from '../record/record';
import type { HostEntry } from '../wire/entry';

/** A point in the chain that more than one valid entry follows, with the room as it was there. */
export interface ForkPoint {
  host: string;
  table: string | undefined;
  people: string[];
  members: string[];
  /** The first entry of each side. */
  firsts: HostEntry[];
}

export const forkPointAt = (record: RoomRecord, first: HostEntry): ForkPoint => ({
  host: record.host.key,
  table: record.rounds.at(-1)?.table?.id,
  people: peopleIn(record),
  members: record.members.map(({ key }) => key),
  firsts: [first],
});

/** One side of a fork: a first entry, and all the branches that continue from it. */
export interface Side {
  first: HostEntry;
  /** The branch on this side that ranks highest under `byOwnCounts`. */
  best: RoomRecord;
  isPinned: boolean;
  /** Whether it has a milestone after the fork. If so, someone who hasn't voted may be pinned to it. */
  hasMilestone: boolean;
  /** The members who follow this side. `hasStake`: they have passed a milestone on it, so they are pinned to it. */
  followers: { key: string; hasStake: boolean; hasVoted: boolean }[];
}

/** The players are divided between this device's side and another, and too few have voted to settle it. */
export interface Split {
  here: number;
  there: number;
  /** What a device would pin to join the others. */
  pin: string | null;
}

const resultsIn = (record: RoomRecord) => heldRounds(record).reduce((sum, round) => sum + round.phases.length, 0);

/**
 * Ranks branches by what they say about themselves. Apps of format 1 use only this. Here it applies when no pin or vote
 * decides.
 */
export const byOwnCounts = (a: RoomRecord, b: RoomRecord) =>
  b.elections - a.elections ||
  b.followed - a.followed ||
  resultsIn(b) - resultsIn(a) ||
  b.term - a.term ||
  b.chain.size - a.chain.size ||
  ((a.head ?? '') < (b.head ?? '') ? -1 : 1);

/**
 * Breaks a tied vote: a successor that the host appointed comes first, then the host carrying on, then anyone taking
 * over.
 */
const precedence = (first: HostEntry) => (first.kind !== 'succession' ? 1 : first.host.key !== first.signer ? 2 : 0);

/**
 * Whose votes count at a fork: the people who were there at the time, except its host, who may have signed both sides.
 * A device that is pinned at a later table counts that table's people instead. Otherwise a former host could fork from
 * a time when only its own fake members had joined. The same goes if the fork's table had no guests.
 */
function votersAt(forkPoint: ForkPoint, pinned: Side | undefined): string[] {
  const table = pinned?.best.rounds.at(-1)?.table;
  const guestsAmong = (people: string[]) => people.filter((key) => key !== forkPoint.host);
  const shared = guestsAmong(forkPoint.people);
  const isSameTable = !!table && table.id === forkPoint.table && shared.length > 0;
  return !pinned || isSameTable ? shared : guestsAmong(peopleIn(pinned.best));
}

export function chooseSide(forkPoint: ForkPoint, sides: Side[]): { side: Side; split: Split | null } {
  const pinned = sides.find(({ isPinned }) => isPinned);
  const voters = votersAt(forkPoint, pinned);
  const tallies = sides.map((side) => {
    const known = side.followers.filter(
      ({ key }) => voters.includes(key) && (side === pinned || forkPoint.members.includes(key)),
    );
    return {
      side,
      votes: known.length,
      stakes: known.filter(({ hasStake }) => hasStake).length,
      crowd: side.followers.filter(({ key, hasVoted }) => hasVoted && key !== forkPoint.host).length,
    };
  });
  type Tally = (typeof tallies)[number];
  const byPrecedence = ({ side: { first: a } }: Tally, { side: { first: b } }: Tally) =>
    precedence(b) - precedence(a) || (a.id < b.id ? -1 : 1);
  const undecided = voters.length - tallies.reduce((sum, { votes }) => sum + votes, 0);
  /** Whether one side stays ahead of another however the rest vote. */
  const outvotes = (a: Tally, b: Tally) => a.votes > 0 && (a.votes - b.votes - undecided || byPrecedence(b, a)) > 0;

  const byVotes = tallies.toSorted((a, b) => b.votes - a.votes || byPrecedence(a, b));
  const [leader, runnerUp] = byVotes as [Tally, Tally];
  if (outvotes(leader, runnerUp)) return { side: leader.side, split: null };

  const own = voters.length > 0 && tallies.find(({ side }) => side === pinned);
  if (!own) {
    // No pin holds this device, so it takes the side that the most people are already pinned to.
    const [first] = tallies.toSorted(
      (a, b) =>
        b.stakes - a.stakes ||
        Number(b.side.hasMilestone) - Number(a.side.hasMilestone) ||
        b.votes - a.votes ||
        b.crowd - a.crowd ||
        byOwnCounts(a.side.best, b.side.best),
    ) as [Tally];
    return { side: first.side, split: null };
  }
  const rival = own === leader ? runnerUp : leader;
  const split = rival.votes > 0 ? { here: own.votes, there: rival.votes, pin: rival.side.best.milestone } : null;
  return { side: own.side, split };
}
