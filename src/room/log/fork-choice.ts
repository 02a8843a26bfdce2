/**
 * Which way a device goes where the host's chain branches. Whoever has hosted can sign a branch of any length, with any
 * number of made-up members, so nothing that a branch says of itself may move a device off what it has shown. Only the
 * votes of people whom it already knew can.
 */
import { heldRounds, peopleIn, type RoomRecord } from '../record/record';
import type { HostEntry } from '../wire/entry';

/** A place in the chain that more than one valid entry follows, with the room as it stood there. */
export interface ForkPoint {
  host: string;
  table: string | undefined;
  people: string[];
  members: string[];
  /** The first entry of each way on. */
  firsts: HostEntry[];
}

export const forkPointAt = (record: RoomRecord, first: HostEntry): ForkPoint => ({
  host: record.host.key,
  table: record.rounds.at(-1)?.table?.id,
  people: peopleIn(record),
  members: record.members.map(({ key }) => key),
  firsts: [first],
});

/** One way on from a parting. */
export interface Side {
  first: HostEntry;
  /** The branch on this side that ranks highest by its own counts. */
  best: RoomRecord;
  isPinned: boolean;
  /** Whether it has a milestone since the parting, which someone who hasn't voted may have been shown. */
  hasMilestone: boolean;
  /** Everyone who follows it. `hasStake`: they have been shown something there that they won't go back behind. */
  followers: { key: string; hasStake: boolean; hasVoted: boolean }[];
}

/** The table is divided, and too few have voted to settle it. */
export interface Split {
  here: number;
  there: number;
  /** What a device would pin to join the others. */
  pin: string | null;
}

const resultsIn = (record: RoomRecord) => heldRounds(record).reduce((sum, round) => sum + round.phases.length, 0);

/** The order of format 1, which older apps go by alone. It decides only what no pin and no vote does. */
export const byOwnCounts = (a: RoomRecord, b: RoomRecord) =>
  b.elections - a.elections ||
  b.followed - a.followed ||
  resultsIn(b) - resultsIn(a) ||
  b.term - a.term ||
  b.chain.size - a.chain.size ||
  ((a.head ?? '') < (b.head ?? '') ? -1 : 1);

/** For a tied vote: the host's choice of an heir, then the host carrying on, then anyone taking over. */
const precedence = (first: HostEntry) => (first.kind !== 'succession' ? 1 : first.host.key !== first.signer ? 2 : 0);

/**
 * The people who shared the history up to the parting. Its host has no vote, as it may have signed both sides. A device
 * that has gone on to another table goes by the people there, or a former host could branch from a time when only its
 * own puppets had joined. So does one whose table had only bots then.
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
  const pingsSent = (a: Tally, b: Tally) => a.votes > 0 && (a.votes - b.votes - undecided || byPrecedence(b, a)) > 0;

  const byVotes = tallies.toSorted((a, b) => b.votes - a.votes || byPrecedence(a, b));
  const [leader, runnerUp] = byVotes as [Tally, Tally];
  if (pingsSent(leader, runnerUp)) return { side: leader.side, split: null };

  const own = voters.length > 0 && tallies.find(({ side }) => side === pinned);
  if (!own) {
    // With nothing of its own to lose, a device goes where that costs others the least.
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
