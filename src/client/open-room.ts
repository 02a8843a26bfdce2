import { readEnvelope } from '../crypto/envelope';
import { boxFrom, signingKeyOf } from '../crypto/keys';
import { Ledger } from '../room/ledger';
import { modulesNeededBy } from '../room/session/modules';
import { localSync } from '../sync/local';
import type { NewRoom } from '../sync/storage/room-store';
import type { Platform } from './platform';
import { RoomClient } from './room-client';

/**
 * Opens a room on a platform. It resolves once what the platform had stored is read, and never waits for another device.
 *
 * `fresh` comes from founding.ts, and counts only if the platform doesn't have the room yet. `known` is a ledger that
 * already holds the room's entries, for a simulation that would otherwise read them again for each device or visit.
 */
export async function openRoom(platform: Platform, fresh: NewRoom, known?: Ledger): Promise<RoomClient> {
  const { modules } = platform;
  const store = await platform.storage.claim(fresh);
  const { id, invitation, seed, install, mode, pins, summary } = store.room;
  const ledger = known ?? new Ledger(invitation.host, { hostPin: invitation.pin });

  // These two run while the cache is read. If the code fails to load, it is asked for again below.
  const signingKey = signingKeyOf(seed);
  const likely = summary && { games: [summary.game], hosting: summary.isHost };
  if (likely && !modules.has(likely)) modules.load(likely).catch(() => undefined);

  const { secret, network: settings } = invitation;
  const sync = mode ? localSync() : await platform.connect({ room: id, secret, settings, admission: ledger.admission });
  try {
    sync.add(store.kept.splice(0).flatMap((bytes) => readEnvelope(bytes) ?? []));
    ledger.remember(pins ?? []);
    ledger.add(sync.entries());

    const [key, box] = [await signingKey, boxFrom(seed)];
    // The first view opens this device's sealed parts, which takes a key exchange with the host.
    await box.prepare(...ledger.record.rounds.slice(-1).flatMap(({ table }) => table?.box ?? []));
    // Entries may have come during any wait, and may call for more code.
    for (;;) {
      ledger.add(sync.entries());
      const needs = modulesNeededBy({ ledger, signer: { key }, install });
      if (modules.has(needs)) return new RoomClient({ platform, store, ledger, sync, keys: { key, box } });
      await modules.load(needs);
    }
  } catch (error) {
    store.close();
    await sync.close();
    throw error;
  }
}
