import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { utf8 } from '../../../src/crypto/bytes';
import { MAILBOX_KIND, BROADCAST_KIND } from '../../../src/sync/relay/kinds';
import { entries, entry, idsOf } from '../support/entries';
import { roomOn, until } from '../support/room-on-loopback';
import { connect } from '../support/wires';

beforeEach(() =>
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
    shouldAdvanceTime: true,
  }),
);
afterEach(() => vi.useRealTimers());

async function liveRoom() {
  const room = await roomOn({});
  const [relay] = room.relays;
  async function join(name, options) {
    const device = Object.assign(await room.collect(options), { name, heard: [] });
    device.play({ isHub: name === 'host', isLive: true });
    device.onBroadcast((message) => device.heard.push(new TextDecoder().decode(message)));
    return device;
  }
  /** Everyone broadcasts every 3 s. A round trip of each lets the relay keep up with the fake clock. */
  async function heartbeats(count, devices) {
    for (let i = 0; i < count; i++) {
      for (const device of devices) device.broadcast(utf8(device.name));
      for (const device of [...devices, ...devices]) {
        await vi.advanceTimersByTimeAsync(0);
        device.wake();
        await device.until(() => device.collected().mailbox === 'done');
      }
      await vi.advanceTimersByTimeAsync(3000);
    }
  }
  const [host, guest] = [await join('host'), await join('guest')];
  connect(host, guest);
  await heartbeats(7, [host, guest]);
  relay.posted.length = 0;
  return {
    relay,
    join,
    heartbeats,
    host,
    guest,
    broadcasts: () => relay.posted.filter(({ kind }) => kind === BROADCAST_KIND),
  };
}

test('connected players leave the relay alone, but for one mail event a minute', async () => {
  const { relay, heartbeats, host, guest } = await liveRoom();
  const moves = entries(10);
  for (const move of moves) {
    guest.add([move]);
    await heartbeats(1, [host, guest]);
    await until(() => expect(guest.isShared(move.id)).toBe(true));
  }
  expect([host.ids(), relay.posted]).toEqual([idsOf(moves), []]);
  expect(host.collected().peer).toBe(true);
  await heartbeats(25, [host, guest]);
  expect(relay.posted.map(({ kind }) => kind)).toEqual([MAILBOX_KIND]);
});

test('outside a live game, a move is not sent until a relay has it, though a peer does', async () => {
  const { relay, host, guest } = await liveRoom();
  const move = entry();
  relay.answer = ([verb]) => verb === 'EVENT' && 'silence';
  guest.play({ isHub: false, isLive: false });
  guest.add([move]);
  await until(() => expect([host.ids(), guest.mesh.isShared(move.id)]).toEqual([[move.id], true]));
  expect(guest.isShared(move.id)).toBe(false);
});

test('a device with no peer gets entries and broadcasts through the relay, only while it is there', async () => {
  const { join, heartbeats, host, guest, broadcasts } = await liveRoom();
  const blocked = await join('blocked');
  const move = entry();
  guest.add([move]);
  await heartbeats(10, [blocked, host, guest]);
  expect(blocked.ids()).toEqual([move.id]);
  expect(new Set(blocked.heard)).toEqual(new Set(['host']));
  expect(blocked.heard.length).toBeGreaterThanOrEqual(4);
  expect(host.heard.filter((name) => name === 'blocked').length).toBeGreaterThanOrEqual(4);
  expect([blocked, host, guest].map((each) => each.isRelayed())).toEqual([true, true, false]);

  const before = broadcasts().length;
  for (let i = 0; i < 50; i++) blocked.broadcast(utf8('blocked'));
  await heartbeats(1, [blocked, host, guest]);
  expect(broadcasts().length - before).toBeLessThanOrEqual(4);

  blocked.close();
  await heartbeats(10, [host, guest]);
  const after = broadcasts().length;
  await heartbeats(10, [host, guest]);
  expect([broadcasts().length, host.isRelayed()]).toEqual([after, false]);
});

test('a guest whose host is away broadcasts ever less often, and is heard when the host is back', async () => {
  const { join, heartbeats, host, guest, broadcasts } = await liveRoom();
  host.close();
  await heartbeats(60, [guest]);
  expect(broadcasts().length).toBeLessThanOrEqual(7);
  const returned = await join('host');
  await heartbeats(3, [returned, guest]);
  expect(returned.heard).toContain('guest');
});
