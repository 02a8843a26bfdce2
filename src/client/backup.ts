import { sealBackup } from '../room/codes/backup';
import type { RoomClient } from './room-client';

/** A code with this device's keys and the host's chain, from which another device can take over its place. */
export function backupOf(client: RoomClient, passphrase: string): Promise<string> {
  const entries = client.ledger.backbone().map(({ envelope }) => envelope.bytes);
  return sealBackup({ invitation: client.invitation(), seed: client.store.room.seed, entries }, passphrase);
}
