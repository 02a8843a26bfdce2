// Devices in Node that share a room with browsers, over the real mailbox. They have no WebRTC.
import { randomBytes } from '../../src/crypto/bytes';
import { GAMES } from '../../src/engine/games';
import { Ledger } from '../../src/room/ledger';
import { readLink, roomId } from '../../src/room/link';
import { Session } from '../../src/room/session';
import { emptyDisk, nodeTransport, QuietSocket } from '../sync/support/node-transport';
import { test as base } from './browser';

globalThis.WebSocket = QuietSocket;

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
      const durableStore = { keep: async (entries) => void made.push(...entries) };
      const ledger = new Ledger(keys.host);
      const session = new Session({ ledger, seed, games: GAMES, carrier, durableStore, clock, onChange() {} });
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
