/** What a device saves of a room when it founds it, is invited to it, or brings a member's keys to it. */
import { randomBytes } from '../crypto/bytes';
import { signerFrom } from '../crypto/keys';
import { roomId, SECRET_BYTES, type Invitation } from '../room/link';
import { DEFAULT_NETWORK } from '../room/wire/network';
import { newInstall, SAVED_ROOM_VERSION, type LocalMode, type NewRoom } from '../sync/storage/room-store';

const SEED_BYTES = 32;

/** A link may also say how to show the room, and may carry a member's seed. Neither is saved with it. */
const savedPartOf = ({ secret, host, network, pin, format }: Invitation) => ({ secret, host, network, pin, format });

/** The room of an invitation, with keys that are new unless a `seed` is given. */
export const roomToJoin = (invitation: Invitation, seed: Uint8Array = randomBytes(SEED_BYTES)): NewRoom => ({
  version: SAVED_ROOM_VERSION,
  id: roomId(invitation.host),
  invitation: savedPartOf(invitation),
  seed,
  install: '',
  summary: null,
  openedAt: Date.now(),
});

/** A new room with this device as its host. It gets a lobby for `game` when it is first opened. */
export function roomToFound(game: string, mode?: LocalMode): NewRoom {
  const seed = randomBytes(SEED_BYTES);
  const secret = randomBytes(SECRET_BYTES);
  return {
    ...roomToJoin({ secret, host: signerFrom(seed).key, network: DEFAULT_NETWORK, format: 2 }, seed),
    summary: { game, hostName: '', isHost: true, stage: 'lobby' },
    ...(mode && { mode }),
  };
}

/** A room whose member's `seed` came from another device, in a private link or a backup. */
export const roomToAdopt = (invitation: Invitation, seed: Uint8Array): NewRoom => ({
  ...roomToJoin(invitation, seed),
  install: newInstall(),
});
