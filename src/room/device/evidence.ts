/** Gathers from the ledger the entries that the audit needs to check one game. */
import { fromBase64Url } from '../../crypto/bytes';
import { commitment } from '../../crypto/derive';
import type { Ledger } from '../ledger';
import { isUpdateNotice } from '../record/branch-votes';
import { firstAttemptAt } from '../record/record';
import { isLobby, type Entry, type HostEntry } from '../wire/entry';

/** The entries needed to audit one game. They hold nothing that opens the room or another game. */
export interface Evidence {
  table: Entry<'table'>;
  /** How many times the host had changed before the table. */
  term: number;
  /** The host's chain after the table, up to the reveal. Each entry cites the one before. */
  chain: HostEntry[];
  /**
   * The players' entries, and what else the host signed: other branches, tables that it called off, and a late reveal.
   */
  others: Entry[];
}

/**
 * The game's reveal. An abandoned game's may lie outside its chain, where anyone could add a false one, so there it
 * must match the table's commitment.
 */
export function revealIn({ table, chain, others }: Evidence): Entry<'reveal'> | undefined {
  const reveals = (entries: Entry[]) =>
    entries.filter((entry) => entry.kind === 'reveal').filter(({ round }) => round === table.round);
  return (
    reveals(chain)[0] ?? reveals(others).find(({ secret }) => commitment(fromBase64Url(secret)) === table.commitment)
  );
}

/**
 * The tables, on any branch, that were dropped between the last game with a winner and `round`. The host may have seen
 * their deals.
 */
export function tablesCalledOff(ledger: Ledger, round: number): Entry<'table'>[] {
  const first = firstAttemptAt(ledger.record, round);
  // Until the round has its own table, a table on no branch may just have arrived before its lobby.
  const strays = ledger.record.rounds[round]?.table ? ledger.strayTables() : [];
  return [...ledger.tables, ...strays].filter(
    (table) => table.round >= first && table.round <= round && table.id !== ledger.record.rounds[round]?.table?.id,
  );
}

/**
 * The evidence of each losing branch that touches the round or holds one of `tables`: the first entry on each side of
 * the fork, and the branch's first result or receipt in the round.
 */
function forkEntries(ledger: Ledger, followed: HostEntry[], tables: Entry[], round: number): Entry[] {
  return ledger
    .branches()
    .filter((branch) => branch.some((entry) => entry.round === round || tables.includes(entry)))
    .flatMap((branch) => [
      branch[0],
      followed.find(({ prev }) => prev === branch[0]?.prev),
      branch.find((entry) => entry.round === round && (entry.kind === 'result' || entry.kind === 'receipt')),
    ])
    .filter((entry) => entry !== undefined);
}

export function evidenceOf(ledger: Ledger, table: Entry<'table'>): Evidence {
  // A screen may still be showing a game that has just been archived.
  if (!ledger.get(table.id) && ledger.lastArchived) return evidenceOf(ledger.reopen(ledger.lastArchived), table);
  const { round } = table;
  const { rounds } = ledger.record;
  const followed = ledger.trunk();
  const start = followed.findIndex(({ id }) => id === table.id);
  const rest = followed.slice(start + 1);
  const reveal = rest.findIndex((entry) => entry.kind === 'reveal' && entry.round === round);
  const next = rest.findIndex((entry) => isLobby(entry) && entry.round === round + 1 && !isUpdateNotice(entry));
  const chain = rest.slice(0, Math.min(reveal < 0 ? rest.length : reveal + 1, next < 0 ? rest.length : next));

  const isSeated = ({ signer }: Entry) => table.seats.some(({ key }) => key === signer);
  const tables = tablesCalledOff(ledger, round);
  const others = [
    ...tables,
    ...(rest[reveal] ? [rest[reveal]] : []),
    ...ledger.find('nonce', round).filter(isSeated),
    ...(rounds[round]?.phases ?? []).flatMap(({ result, epochs }) =>
      ledger
        .find('declaration', round, result.phase)
        .filter(({ signer }) => epochs.some(({ entry }) => entry.seatKeys.includes(signer))),
    ),
    ...chain
      .flatMap((entry) => (entry.kind === 'succession' ? entry.endorsements : []))
      .flatMap((id) => ledger.get(id) ?? []),
    ...forkEntries(ledger, followed, tables, round),
  ];
  const inChain = new Set([table, ...chain].map(({ id }) => id));
  return {
    table,
    term: (ledger.base?.counts.term ?? 0) + followed.slice(0, start).filter(({ kind }) => kind === 'succession').length,
    chain,
    others: [...new Map(others.map((entry) => [entry.id, entry])).values()].filter(({ id }) => !inChain.has(id)),
  };
}
