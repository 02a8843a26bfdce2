import { toBase64Url } from '../crypto/bytes';
import { readEnvelope } from '../crypto/envelope';
import type { Ledger } from '../room/ledger';
import type { Invitation } from '../room/link';
import { otherSecrets } from '../room/device/access';
import type { RoomView } from '../room/view/types';
import { openSync, type Sync } from '../sync';
import type { RoomStore } from '../sync/storage/room-store';
import { otherSettings } from './server-history';
import { addressOf, keepSecret } from './secrets';

/** A room's carriers, kept in step with what its entries say. */
export interface Wiring {
  sync: Sync;
  /** What lets someone into the room now. */
  invitation(view: RoomView): Invitation;
  /** Tells the carriers what they need to know of the room. */
  steer(view: RoomView): void;
}

/** Whether the host is at the table, in a lobby or in a game that is played at one sitting. */
const isLive = ({ stage, hostOnline }: RoomView) =>
  hostOnline &&
  (stage.kind === 'lobby' ||
    (stage.kind === 'play' && stage.terms.pace.kind === 'live' && !stage.play.now.turn.winner));

const isClassic = ({ stage }: RoomView) => 'terms' in stage && stage.terms.pace.kind === 'classic';

export async function wire(roomStore: RoomStore, ledger: Ledger, isSaved: boolean): Promise<Wiring> {
  const { id, invitation: saved } = roomStore.room;
  const sync = await openSync({
    room: id,
    secret: saved.secret,
    settings: saved.network,
    admission: ledger.admission,
    cache: isSaved,
  });
  sync.add(roomStore.kept.splice(0).flatMap((bytes) => readEnvelope(bytes) ?? []));
  const invitation = (view: RoomView) => ({
    ...saved,
    secret: view.access.secret,
    network: view.network ?? saved.network,
    pin: (ledger.awaitsHost ? saved.pin : view.hosting.pin) ?? undefined,
    format: view.format === 2 ? view.format : saved.format,
  });
  let [routed, keyed] = ['', ''];

  function rekey(view: RoomView) {
    const { access, isHost, hostOnline, standing } = view;
    // With no mailbox and no host, only a member can tell a device with an old secret, such as the host's own backup.
    const servesFormer = isHost || (standing === 'member' && !hostOnline && !invitation(view).network.mailbox);
    const { secret, isOutdated, former, untried } = access;
    const key = JSON.stringify([
      [secret, ...untried].map(toBase64Url),
      isOutdated,
      former.map(({ until }) => until),
      servesFormer,
    ]);
    if (key === keyed) return;
    keyed = key;
    sync.rekey(isOutdated ? null : secret, otherSecrets(ledger, access, servesFormer));
    // A link that has yet to be tried must outlive a reload.
    if (untried.length === 0 || toBase64Url(secret) !== toBase64Url(roomStore.room.invitation.secret))
      keepSecret(roomStore, secret);
  }

  /** With its cache lost, a device would otherwise take the word of anyone who has ever hosted. */
  function rememberHost(view: RoomView) {
    const { pin } = invitation(view);
    if (pin !== roomStore.room.invitation.pin)
      roomStore.renew({ invitation: { ...roomStore.room.invitation, pin } }).catch(() => undefined);
  }

  return {
    sync,
    invitation,
    steer(view) {
      const { isHost } = view;
      rekey(view);
      rememberHost(view);
      sync.play({ isHub: isHost, isLive: isLive(view), isHubHeard: view.hostOnline, mayHubSleep: isClassic(view) });
      const route = JSON.stringify([view.network, isHost, ledger.base?.id]);
      if (route === routed) return;
      routed = route;
      // The saved link is the first that this device was given, and the address may be a later one.
      const links = [saved, addressOf(roomStore)].flatMap((link) => link?.network ?? []);
      sync.configure(invitation(view).network, otherSettings(ledger, isHost, links));
    },
  };
}
