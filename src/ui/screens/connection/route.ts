import type { RoomView } from '../../../room/view/types';
import type { RelayStatus, SyncStatus } from '../../../sync/types';
import type { Refusal } from '../../../sync/types';

/** How this device reaches the others, from best to worst. */
export type Route = 'direct' | 'mixed' | 'relayed' | 'mailbox' | 'connecting' | 'alone' | 'refused' | 'none';

export type RelayReport = 'connecting' | 'down' | 'up' | 'reading' | 'ready' | 'limited' | 'refusing' | 'withholding';

/** What is wrong with a relay that answers. */
export type Trouble = Refusal['cause'] | 'withholding';

export const nameOf = (url: string): string => url.replace(/^wss?:\/\/|\/$/g, '');

export function troubleOf({ state, box, refusal, isScarce }: RelayStatus, hasMailbox: boolean): Trouble | null {
  if (refusal && refusal.cause !== 'rate-limited') return refusal.cause;
  if (state !== 'up') return refusal?.cause ?? null;
  if (hasMailbox && box === 'withholding') return box;
  if (isScarce) return 'rate-limited';
  return hasMailbox && box === 'refusing' ? 'other' : null;
}

export function relayReport(relay: RelayStatus, hasMailbox: boolean): RelayReport {
  const trouble = troubleOf(relay, hasMailbox);
  if (trouble) return trouble === 'rate-limited' ? 'limited' : trouble === 'withholding' ? trouble : 'refusing';
  return relay.state === 'up' && hasMailbox ? relay.box : relay.state;
}

/** Whether the relay stores mail. One that is still being read is assumed to. */
export const isKeepingMail = ({ state, box, takesMail }: RelayStatus): boolean =>
  state === 'up' && takesMail && (box === 'reading' || box === 'ready');

export function routeOf({ peers, isRelayed, relays }: SyncStatus, hasMailbox: boolean, view: RoomView): Route {
  if (isRelayed) return view.isHost && peers > 0 ? 'mixed' : 'relayed';
  if (peers > 0) return 'direct';
  const inUse = relays.filter(({ role }) => role !== 'watched');
  const keeping = hasMailbox ? inUse.filter(isKeepingMail) : [];
  if (keeping.some(({ box }) => box === 'ready')) return 'mailbox';
  if (!hasMailbox && inUse.some(({ state, passesSignals }) => state === 'up' && passesSignals)) return 'alone';
  if (keeping.length > 0 || inUse.some(({ state }) => state === 'connecting')) return 'connecting';
  return inUse.some((relay) => troubleOf(relay, hasMailbox)) ? 'refused' : 'none';
}
