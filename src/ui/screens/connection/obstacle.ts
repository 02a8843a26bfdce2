import type { RoomView } from '../../../room/view/types';
import type { RelayStatus, SyncStatus } from '../../../sync/types';
import { isKeepingMail, troubleOf, type Trouble } from './route';

export interface Obstacle {
  url: string;
  trouble: Trouble;
}

/** The relay whose refusal keeps this device from playing. A refusal doesn't count while another relay does the job. */
export function obstacleOf(
  { relays, peers, isRelayed }: SyncStatus,
  hasMailbox: boolean,
  view: RoomView,
): Obstacle | null {
  const { stage, isHost, hostOnline } = view;
  const isInviting = isHost && stage.kind === 'lobby';
  // Devices that are connected directly need no relay. A host in the lobby still does, for newcomers.
  if (peers > 0 && hostOnline && !isInviting) return null;

  const isClassic = 'terms' in stage && stage.terms.pace.kind === 'classic';
  const needsMail = hasMailbox && (isClassic || isRelayed || stage.kind === 'searching');
  const passesSignals = (relay: RelayStatus) => relay.state === 'up' && relay.passesSignals;
  const serves = (relay: RelayStatus) => (needsMail ? isKeepingMail(relay) : passesSignals(relay));
  const serving = relays.filter(serves);
  const inUse = serving.filter(({ role }) => role !== 'watched');

  if (serving.length > 0) {
    const [slow] = inUse.every(({ isScarce }) => isScarce) ? inUse : [];
    const isWaiting = (!hostOnline && !isClassic) || view.standing === 'knocking' || isInviting;
    return slow && isWaiting ? { url: slow.url, trouble: 'rate-limited' } : null;
  }
  if (relays.some(({ state }) => state === 'connecting')) return null;
  const [first] = relays.flatMap((relay) => {
    const trouble = troubleOf(relay, hasMailbox);
    return trouble ? { url: relay.url, trouble } : [];
  });
  return first ?? null;
}
