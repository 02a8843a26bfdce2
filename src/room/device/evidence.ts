import { fromBase64Url } from '../../crypto/bytes';
import { commitment } from '../../crypto/derive';
import type { Ledger } from '../ledger';
import { isUpdateNotice } from '../record/branch-votes';
import { firstAttemptAt } from '../record/record';
import { isLobby, type Entry, type HostEntry } from '../wire/entry';

/** All that it takes to check one game, and nothing that opens the room or another game. */
export interface Evidence {
  table: Entry<'table'>;
  /** How many times the host had changed before the table. */
  term: number;
  /** The host's chain after the table, up to the reveal. Each entry cites the one before. */
  chain: HostEntry[];
  /** The players' entries, and what else the host signed: other branches, tables that it gave up, and a late reveal. */
  others: Entry[];
}

/** An abandoned game's reveal may come after its chain has ended. Anyone could add a false one there, so it must fit. */
export function revealIn({ table, chain, others }: Evidence): Entry<'reveal'> | undefined {
  const reveals = (entries: Entry[]) =>
    entries.filter((entry) => entry.kind === 'reveal').filter(({ round }) => round === table.round);
  return (
    reveals(chain)[0] ?? reveals(others).find(({ secret }) => commitment(fromBase64Url(secret)) === table.commitment)
  );
}

/** Every table since the last game that had a winner, on any branch, but that of `round` itself. The host may have seen their deals. */
export function tablesCalledOff(ledger: Ledger, round: number): Entry<'table'>[] {
  const first = firstAttemptAt(ledger.record, round);
  // Until the round has its own table, one that is on no branch may only have overtaken its lobby.
  const strays = ledger.record.rounds[round]?.table ? ledger.strayTables() : [];
  return [...ledger.tables, ...strays].filter(
    (table) => table.round >= first && table.round <= round && table.id !== ledger.record.rounds[round]?.table?.id,
  );
}

/**
 * Of each branch that touches the round, or hides a table that was drawn for it: both sides of its parting, and the
 * first thing that it decided in the round.
 */
function forkEntries(ledger: Ledger, trunk: HostEntry[], tables: Entry[], round: number): Entry[] {
  return ledger
    .branches()
    .filter((branch) => branch.some((entry) => entry.round === round || tables.includes(entry)))
    .flatMap((branch) => [
      branch[0],
      trunk.find(({ prev }) => prev === branch[0]?.prev),
      branch.find((entry) => entry.round === round && (entry.kind === 'result' || entry.kind === 'receipt')),
    ])
    .filter((entry) => entry !== undefined);
}

export function evidenceOf(ledger: Ledger, table: Entry<'table'>): Evidence {
  // A screen may still be showing a game that has just been put away.
  if (!ledger.get(table.id) && ledger.lastArchived) return evidenceOf(ledger.reopen(ledger.lastArchived), table);
  const { round } = table;
  const { rounds } = ledger.record;
  const trunk = ledger.trunk();
  const start = trunk.findIndex(({ id }) => id === table.id);
  const rest = trunk.slice(start + 1);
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
    ...forkEntries(ledger, trunk, tables, round),
  ];
  const inChain = new Set([table, ...chain].map(({ id }) => id));
  return {
    table,
    term: (ledger.base?.counts.term ?? 0) + trunk.slice(0, start).filter(({ kind }) => kind === 'succession').length,
    chain,
    others: [...new Map(others.map((entry) => [entry.id, entry])).values()].filter(({ id }) => !inChain.has(id)),
  };
}
