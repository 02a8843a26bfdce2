import type { RoomView } from '../../room/view/types';
import type { RelayStatus, SyncStatus } from '../../sync';

/** How this device reaches the others, from best to worst. */
export type Route = 'direct' | 'mixed' | 'relayed' | 'mailbox' | 'connecting' | 'alone' | 'refused' | 'none';

export type RelayReport = 'connecting' | 'down' | 'up' | 'reading' | 'ready' | 'refusing' | 'former';

export function relayReport({ state, box, isFormer }: RelayStatus, hasMailbox: boolean): RelayReport {
  // A relay that has been left is no trouble, even when it is down.
  if (isFormer) return 'former';
  return state === 'up' && hasMailbox ? box : state;
}

export function routeOf({ peers, isRelayed, relays }: SyncStatus, hasMailbox: boolean, view: RoomView): Route {
  if (isRelayed) return view.isHost && peers > 0 ? 'mixed' : 'relayed';
  if (peers > 0) return 'direct';
  const reports = relays.map((relay) => relayReport(relay, hasMailbox));
  if (reports.includes('ready')) return 'mailbox';
  if (reports.includes('up')) return 'alone';
  if (reports.includes('connecting') || reports.includes('reading')) return 'connecting';
  return reports.includes('refusing') ? 'refused' : 'none';
}
