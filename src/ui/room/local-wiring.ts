import { readEnvelope } from '../../crypto/envelope';
import { localSync } from '../../sync/local';
import type { Vault } from '../../sync/vault';
import type { Wiring } from './wiring';

export function wireLocally(vault: Vault): Wiring {
  const sync = localSync();
  sync.add(vault.kept.splice(0).flatMap((bytes) => readEnvelope(bytes) ?? []));
  return { sync, invitation: () => vault.room.invitation, steer: () => undefined };
}
