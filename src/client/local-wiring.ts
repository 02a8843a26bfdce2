import { readEnvelope } from '../crypto/envelope';
import { localSync } from '../sync/local';
import type { RoomStore } from '../sync/storage/room-store';
import type { Wiring } from './wiring';

export function wireLocally(roomStore: RoomStore): Wiring {
  const sync = localSync();
  sync.add(roomStore.kept.splice(0).flatMap((bytes) => readEnvelope(bytes) ?? []));
  return { sync, invitation: () => roomStore.room.invitation, steer: () => undefined };
}
