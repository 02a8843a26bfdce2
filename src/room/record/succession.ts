/** Who may extend the host's chain: the host, or a member whom a majority of the players has endorsed. */
import type { Entry, Holder, HostEntry } from '../wire/entry';
import { majorityOf } from '../wire/limits';
import { same } from '../wire/same';
import type { LedgerQueries } from './queries';
import type { RoomRecord, RoundRecord } from './record';

/** The seats that get a share of the game's secret: those of people on their own devices, if there are at least two. */
export function sharingSeats({ seats }: Entry<'table'>): number[] {
  const people = seats.flatMap(({ lodging }, seat) => (lodging ? [] : seat));
  return people.length > 1 ? people : [];
}

/** Who may elect a host, and how many of them it takes. Null if the game has no shares. */
export function electorate(round: RoundRecord | undefined): { voters: Holder[]; needed: number } | null {
  const seats = round?.table && round.phases.length > 0 ? sharingSeats(round.table) : [];
  const voters = seats.flatMap((seat) => round?.holders[seat] ?? []).filter(({ lodging }) => !lodging);
  return seats.length > 0 ? { voters, needed: majorityOf(seats.length) } : null;
}

/** The electorate by seat, as a succession records it, so that a later election can be checked without the chain. */
export function electorsOf(round: RoundRecord | undefined): (string | null)[] {
  const seats = round?.table ? sharingSeats(round.table) : [];
  return round?.holders.map(({ key }, seat) => (seats.includes(seat) ? key : null)) ?? [];
}

export const isMajority = (record: RoomRecord, support: readonly Entry<'endorse'>[]) =>
  support.length >= (electorate(record.rounds.at(-1))?.needed ?? Infinity);

/**
 * The point in the game that an endorsement is made for. The endorsement lapses at the next result or change of host.
 */
export const occasionOf = (record: RoomRecord) => ({
  round: record.rounds.length - 1,
  term: record.term + 1,
  result: record.rounds.at(-1)?.phases.at(-1)?.result.id ?? null,
});

export function isCurrent(record: RoomRecord, endorsement: Entry<'endorse'>): boolean {
  const { round, term, result } = occasionOf(record);
  return endorsement.round === round && endorsement.term === term && endorsement.result === result;
}

/**
 * A member's offers to host that have neither lapsed nor been withdrawn. To offer is to endorse oneself; to withdraw
 * is to endorse the present host, naming the offer as `head`.
 */
export function standingOffers(ledger: LedgerQueries, key: string): Entry<'endorse'>[] {
  const { record } = ledger;
  const own = ledger
    .find('endorse', record.rounds.length - 1)
    .filter((one) => one.signer === key && isCurrent(record, one));
  return own.filter(({ id, candidate }) => candidate === key && !own.some(({ head }) => head === id));
}

/**
 * One current endorsement of `candidate` for each player who gave one. An endorsement counts only on a branch that
 * holds the last entry its author had seen, so a new host can't wind the game back.
 */
export function supportFor(record: RoomRecord, endorsements: readonly Entry<'endorse'>[], candidate: string) {
  return (electorate(record.rounds.at(-1))?.voters ?? []).flatMap(
    ({ key }) =>
      endorsements.find(
        (one) =>
          one.signer === key && one.candidate === candidate && isCurrent(record, one) && record.chain.has(one.head),
      ) ?? [],
  );
}

/** A cheap first check that needs no record: whether this is a succession that cites any endorsement of its signer. */
export const mayBeElected = (entry: HostEntry, get: (id: string) => Entry | undefined): boolean =>
  entry.kind === 'succession' &&
  entry.endorsements.map(get).some((one) => one?.kind === 'endorse' && one.candidate === entry.signer);

export const citedEndorsements = ({ endorsements }: Entry<'succession'>, get: (id: string) => Entry | undefined) =>
  endorsements.map(get).filter((one) => one?.kind === 'endorse');

/** The endorsements that count for a member who claims, by `entry`, to have been elected. */
export function citedSupport(record: RoomRecord, entry: HostEntry, get: (id: string) => Entry | undefined) {
  if (entry.kind !== 'succession' || entry.host.key !== entry.signer) return [];
  return supportFor(record, citedEndorsements(entry, get), entry.signer);
}

/** Whether `entry`, which cites the record's head, is a valid next entry. */
export function mayFollow(record: RoomRecord, entry: HostEntry, get: (id: string) => Entry | undefined): boolean {
  // From format 2 on, a succession must state the true term and electors, since checkpoints later rely on them.
  const checkpoint = record.checkpoints.at(-1);
  const stated = entry.kind === 'succession' && [entry.term, entry.electors];
  if (checkpoint && stated && !same(stated, [record.term + 1, electorsOf(record.rounds.at(-1))])) return false;
  // An entry with an earlier round than the last checkpoint would be archived, which would break the chain.
  if (checkpoint && entry.round < checkpoint.round) return false;
  return entry.signer === record.host.key || isMajority(record, citedSupport(record, entry, get));
}
