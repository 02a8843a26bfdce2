import type { Ledger } from '../ledger';
import { firstAttemptAt } from '../record';
import type { Entry, HostEntry } from '../wire/entry';

/** All that it takes to check one game, and nothing that opens the room or another game. */
export interface Evidence {
  table: Entry<'table'>;
  /** How many times the host had changed before the table. */
  term: number;
  /** The host's chain after the table, up to the reveal. Each entry cites the one before. */
  chain: HostEntry[];
  /** The players' entries, and what else the host signed: other branches, and tables that it gave up. */
  others: Entry[];
}

export const isRevealed = ({ chain }: Evidence) => chain.at(-1)?.kind === 'reveal';

/**
 * Of each branch that touches the round, or hides a table that was drawn for it: both sides of its parting, its
 * tables, and the first thing that it decided in the round.
 */
function forkEntries(ledger: Ledger, trunk: HostEntry[], first: number, round: number): Entry[] {
  const isTable = (entry: Entry) => entry.kind === 'table' && entry.round >= first && entry.round <= round;
  return ledger
    .branches()
    .filter((branch) => branch.some((entry) => entry.round === round || isTable(entry)))
    .flatMap((branch) => [
      branch[0],
      trunk.find(({ prev }) => prev === branch[0]?.prev),
      ...branch.filter(isTable),
      branch.find((entry) => entry.round === round && (entry.kind === 'result' || entry.kind === 'receipt')),
    ])
    .filter((entry) => entry !== undefined);
}

export function evidenceOf(ledger: Ledger, table: Entry<'table'>): Evidence {
  const { round } = table;
  const { rounds } = ledger.record;
  const trunk = ledger.trunk();
  const start = trunk.findIndex(({ id }) => id === table.id);
  const rest = trunk.slice(start + 1);
  const reveal = rest.findIndex((entry) => entry.kind === 'reveal' && entry.round === round);
  const next = rest.findIndex((entry) => entry.kind === 'lobby' && entry.round === round + 1);
  const chain = rest.slice(0, Math.min(reveal < 0 ? rest.length : reveal + 1, next < 0 ? rest.length : next));

  const isSeated = ({ signer }: Entry) => table.seats.some(({ key }) => key === signer);
  const first = firstAttemptAt(ledger.record, round);
  const others = [
    ...rounds.slice(first, round).flatMap((attempt) => attempt.table ?? []),
    ...ledger.find('nonce', round).filter(isSeated),
    ...(rounds[round]?.phases ?? []).flatMap(({ result, issues }) =>
      ledger
        .find('declaration', round, result.phase)
        .filter(({ signer }) => issues.some(({ entry }) => entry.seatKeys.includes(signer))),
    ),
    ...chain
      .flatMap((entry) => (entry.kind === 'succession' ? entry.endorsements : []))
      .flatMap((id) => ledger.get(id) ?? []),
    ...forkEntries(ledger, trunk, first, round),
  ];
  const inChain = new Set([table, ...chain].map(({ id }) => id));
  return {
    table,
    term: trunk.slice(0, start).filter(({ kind }) => kind === 'succession').length,
    chain,
    others: [...new Map(others.map((entry) => [entry.id, entry])).values()].filter(({ id }) => !inChain.has(id)),
  };
}
