import type { Ledger } from '../../room/ledger';
import { DEFAULT_NETWORK } from '../../room/network';
import { isHostEntry, type HostEntry } from '../../room/wire/entry';
import type { FormerSettings } from '../../sync';

/** Each setting that the room has had and left, with what a device needs in order to learn that it was left. */
export function formerSettings(ledger: Ledger): FormerSettings[] {
  const chain: HostEntry[] = [];
  for (let entry = ledger.get(ledger.record.head ?? ''); entry && isHostEntry(entry);) {
    chain.push(entry);
    entry = ledger.get(entry.prev ?? '');
  }

  const history: FormerSettings[] = [];
  const ids: string[] = [];
  let network = DEFAULT_NETWORK;
  for (const entry of chain.reverse()) {
    ids.push(entry.id, ...(entry.kind === 'succession' ? entry.endorsements : []));
    if (entry.kind !== 'network') continue;
    history.push({ ...network, farewell: [...ids] });
    ({ network } = entry);
  }
  return history;
}
