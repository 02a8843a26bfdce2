/**
 * Looks in the evidence for other versions of the game that a host signed. None of these checks needs the game's
 * secret.
 */
import type { Evidence } from '../device/evidence';
import { emptyRecord, extend, type RoomRecord } from '../record/record';
import { mayFollow } from '../record/succession';
import { isHostEntry, type HostEntry } from '../wire/entry';
import type { Remark } from './types';

/** A record that holds only this game's lobby and table, for the audit to extend with the rest of the chain. */
export function recordAtTable({ table, term }: Evidence): RoomRecord {
  const record = { ...emptyRecord(table.signer), term, firstRound: table.round };
  record.rounds.length = table.round;
  extend(record, { ...table, kind: 'lobby', starting: true });
  extend(record, table);
  return record;
}

/** Whether each entry of the chain was signed by whoever was the host at that point. The other checks rely on this. */
export function isHostsOwn(evidence: Evidence): boolean {
  const record = recordAtTable(evidence);
  const others = new Map(evidence.others.map((entry) => [entry.id, entry]));
  for (const entry of evidence.chain) {
    if (!mayFollow(record, entry, (id) => others.get(id))) return false;
    extend(record, entry);
  }
  return true;
}

/** The entries that this game's hosts signed but that are not in its chain. */
function strays({ table, chain, others }: Evidence): HostEntry[] {
  const hosts = new Set([table, ...chain].map(({ signer }) => signer));
  return others.filter(isHostEntry).filter(({ signer }) => hosts.has(signer));
}

/**
 * The first entry whose signer also signed a different entry with the same `prev`. Successions don't count, since a
 * browser that takes over as host can't know what the old one is signing at that moment.
 */
export function firstEquivocation(evidence: Evidence): HostEntry | undefined {
  const outside = strays(evidence);
  const placeOf = ({ signer, prev }: HostEntry) => `${signer}/${prev}`;
  const all = [evidence.table, ...evidence.chain, ...outside].filter(({ kind }) => kind !== 'succession');
  const lastAt = new Map(all.map((entry) => [placeOf(entry), entry.id]));
  return all.find((entry) => lastAt.get(placeOf(entry)) !== entry.id);
}

export function forkRemarks(evidence: Evidence): Remark[] {
  const { table, chain, others } = evidence;
  const outside = others.filter(isHostEntry);
  const redrawn = outside.filter(({ kind }) => kind === 'table').length;
  const newHosts = chain.filter(({ kind }) => kind === 'succession').length;
  const remarks: (Remark | false)[] = [
    redrawn > 0 && { kind: 'redrawn', times: redrawn },
    outside.some(({ kind, round }) => round === table.round && (kind === 'result' || kind === 'receipt')) && {
      kind: 'overruled',
    },
    newHosts > 0 && { kind: 'new-host', times: newHosts },
  ];
  return remarks.filter((remark) => remark !== false);
}
