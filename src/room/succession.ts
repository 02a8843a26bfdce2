/** Who may extend the host's chain: the host, or a member whom a majority of the players has endorsed. */
import type { RoomRecord } from './record';
import type { Entry, HostEntry } from './wire/entry';

export const majorityOf = (players: number) => Math.floor(players / 2) + 1;

/** The point in the game that an endorsement is for. It lapses with the next result or change of host. */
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
 * One endorsement of `candidate` for each player who gave one. It counts only on a chain that holds all that its
 * author had seen, so a new host can't wind the game back.
 */
export function supportFor(record: RoomRecord, endorsements: readonly Entry<'endorse'>[], candidate: string) {
  const round = record.rounds.at(-1);
  return (round?.phases.length ? round.holders : []).flatMap(
    ({ key }) =>
      endorsements.find(
        (one) =>
          one.signer === key && one.candidate === candidate && isCurrent(record, one) && record.chain.has(one.head),
      ) ?? [],
  );
}

/** Whether `entry`, which cites the record's head, is a valid next entry. */
export function mayFollow(record: RoomRecord, entry: HostEntry, get: (id: string) => Entry | undefined): boolean {
  if (entry.signer === record.host.key) return true;
  if (entry.kind !== 'succession' || entry.host.key !== entry.signer) return false;
  const cited = entry.endorsements.map(get).filter((one) => one?.kind === 'endorse');
  return supportFor(record, cited, entry.signer).length >= majorityOf(record.rounds.at(-1)?.holders.length ?? 0);
}
