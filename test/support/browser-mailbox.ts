// Devices in Node that share a room with browsers, over the real mailbox. They have no WebRTC.
import { openRoom } from '../../src/client/open-room';
import { randomBytes } from '../../src/crypto/bytes';
import { Ledger } from '../../src/room/ledger';
import { readLink, roomId } from '../../src/room/link';
import { ListenedSocket } from '../../src/sync/environments/node';
import { emptyDisk, nodeTransport } from '../sync/support/node-transport';
import { test as base } from './browser';
import { manualClock, savedRoom, testPlatform } from './platform';

globalThis.WebSocket = ListenedSocket;

export function keysOf(link: string) {
  const { secret, host } = readLink(link);
  return { room: roomId(host), secret, host };
}

/** A player whose phone is on only during a `visit`. */
export function nodePlayer(link: string, relay: string, clock: () => number) {
  const [keys, seed, disk] = [keysOf(link), randomBytes(32), emptyDisk()];
  return {
    /** Opens the room, collects, runs `act`, and closes as soon as all that it made is sent. Gives the last view. */
    async visit(act = async (_player, _view) => {}) {
      const carrier = nodeTransport({ ...keys, relays: [relay], disk, trueTime: clock });
      const made = [];
      const { entries, add, onEntries, isShared, collected, broadcast, onBroadcast } = carrier;
      const platform = testPlatform({
        clock: manualClock(clock),
        store: { keep: async (kept) => void made.push(...kept) },
        sync: { entries, add, onEntries, isShared, collected, broadcast, onBroadcast },
      });
      const { session } = await openRoom(platform, savedRoom({ host: keys.host, seed, secrets: [keys.secret] }));
      try {
        await carrier.until(() => carrier.collected().mailbox === 'done');
        await session.idle();
        await session.asPlayer((player) => act(player, session.view()));
        await session.idle();
        session.stop();
        await carrier.until(() => made.every(({ id }) => carrier.isShared(id)));
        return session.view();
      } finally {
        carrier.close();
      }
    },
  };
}

export const test = base.extend({
  /** Gives a ledger of what one relay holds. Nothing is ever posted for it, so it carries nothing between devices. */
  async lookInto({}, use) {
    const carriers = [];
    await use((link: string, relay: string) => {
      const keys = keysOf(link);
      const ledger = new Ledger(keys.host);
      const carrier = nodeTransport({ ...keys, relays: [relay], mailbox: false });
      carrier.onEntries((entries) => ledger.add(entries));
      carriers.push(carrier);
      return ledger;
    });
    for (const carrier of carriers) carrier.close();
  },
});
