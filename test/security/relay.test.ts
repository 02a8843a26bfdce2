// A misbehaving or removed member, and honest phones that meet only at the loopback relay.
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openRoom } from '../../src/client/open-room';
import { systemClock } from '../../src/client/platforms/system-clock';
import { randomBytes, toBase64Url } from '../../src/crypto/bytes';
import { derive } from '../../src/crypto/derive';
import { signerFrom } from '../../src/crypto/keys';
import { GAMES } from '../../src/engine/games';
import { defaultTerms } from '../../src/room/host/terms';
import { connect } from '../../src/sync/connect';
import { openSignalling } from '../../src/sync/peers/signalling';
import { sealPacket } from '../../src/sync/peers/signals';
import { createClock } from '../../src/sync/relay/clock';
import { SIGNAL_KIND } from '../../src/sync/relay/kinds';
import { createPool } from '../../src/sync/relay/pool';
import { savedRoom, testPlatform } from '../support/platform';
import { entries, entry, idsOf } from '../sync/support/entries';
import { emptyDisk } from '../sync/support/node-transport';
import { roomOn, seconds, until } from '../sync/support/room-on-loopback';
import { wire } from '../sync/support/wires';

/** Stands in for WebRTC: an offer names a call, which becomes a channel in memory when the answer is back. */
function memoryDial() {
  const calls = new Map();
  return (_peer, offering, listener) => {
    const name = toBase64Url(randomBytes(8));
    let call = { listeners: [listener], ends: [] };
    function close() {
      for (const end of call.ends) end.isLosing = true;
      for (const each of call.listeners.splice(0)) queueMicrotask(each.closed);
    }
    calls.set(name, call);
    if (offering) queueMicrotask(() => listener.described(name));
    function accept(sdp) {
      if (offering) {
        call = calls.get(sdp);
        call.listeners.push(listener);
        call.ends = wire(close);
        return call.listeners.forEach((each, side) => each.opened(call.ends[side]));
      }
      listener.described(name);
    }
    return { accept, close };
  };
}

/** A room of real clients. A dishonest one stays under its first secret, whatever the entries say. */
async function roomWith(mailbox) {
  const [relay] = (await roomOn({})).relays;
  const [hostSeed, first, dial] = [randomBytes(32), randomBytes(16), memoryDial()];
  const environment = {
    siteUrl: relay.url,
    loadNetwork: async () => ({ relays: [relay.url], iceServers: [] }),
    timeAtSite: async () => Date.now(),
    openWebrtc: mailbox ? undefined : async () => ({ dial, useIceServers() {}, close() {} }),
  };

  async function open({ seed = randomBytes(32), secrets = [first], held = [], isHonest = true } = {}) {
    const platform = testPlatform({
      clock: systemClock,
      store: { kept: held.map(({ bytes }) => bytes) },
      connect: async (options) => ({ ...(await connect(options, environment)), ...(!isHonest && { rekey() {} }) }),
    });
    const network = { relays: [], iceServers: [], mailbox };
    const client = await openRoom(platform, savedRoom({ host: signerFrom(hostSeed).key, seed, secrets, network }));
    onTestFinished(() => client.close());
    return Object.assign(client, { seed, key: signerFrom(seed).key, view: () => client.session.view() });
  }

  const host = await open({ seed: hostSeed });
  await host.session.asHost((commands) => commands.configure((same) => same, defaultTerms(GAMES[0])));
  await host.session.asPlayer((player) => player.join('Host', true));
  async function join(name, options) {
    const phone = await open(options);
    await phone.session.asPlayer((player) => player.join(name, true));
    await until(() => expect(phone.view().standing).toBe('member'));
    return phone;
  }
  return { host, first, open, join };
}

const chatOf = (phone) => phone.view().chat.map(({ text }) => text);

test.for([
  ['through the mailbox', true],
  ['with the mailbox off', false],
])(
  '%s, a removed member hears no more, and a phone that slept through two removals catches up',
  async ([, mailbox]) => {
    const { host, first, open, join } = await roomWith(mailbox);
    const [pest, second, sleeper] = await Promise.all([
      join('Pest', { isHonest: false }),
      join('Second'),
      join('Sleeper'),
    ]);
    await sleeper.close();

    await host.session.asHost((commands) => commands.remove(pest.key));
    const headAtRemoval = host.ledger.record.head;
    await until(() => expect(second.view().access.secret).toEqual(host.view().access.secret));
    await host.session.asHost((commands) => commands.remove(second.key));
    await until(() => expect([pest, second].map((phone) => phone.view().standing)).toEqual(['removed', 'removed']));
    await host.session.asPlayer((player) => player.chat('just us now'));

    const awake = await open({ seed: sleeper.seed, held: sleeper.sync.entries() });
    const [stranger, friend] = [await open(), join('Friend', { secrets: [first, host.view().access.secret] })];
    await until(() => expect([chatOf(awake), stranger.view().standing]).toEqual([['just us now'], 'outdated']));
    await friend;

    // It has listened under the old secret all along.
    expect(pest.ledger.record.head).toBe(headAtRemoval);
    expect(pest.ledger.find('chat', 0)).toEqual([]);
    await until(() => expect([second, stranger].map(({ sync }) => sync.status().relays)).toEqual([[], []]));
  },
);

/** An admission under which `key` entitles the entries in `locked`, and nothing ever entitles any other. */
function lockedAdmission(key, locked) {
  const admission = {
    isOpen: false,
    judge: ({ id }) => (id === key.id || (admission.isOpen && idsOf(locked).includes(id)) ? 'now' : 'later'),
    ration: (all) => all,
    version: () => Number(admission.isOpen),
    watch(device) {
      device.onEntries((some) => (admission.isOpen ||= some.some(({ id }) => id === key.id)));
      return device;
    },
  };
  return admission;
}

test('early moves that junk has pushed out of memory are read again once their result comes', async () => {
  const room = await roomOn({});
  const [[relay], result, moves] = [room.relays, entry(), entries(3)];
  const admission = lockedAdmission(result, moves);
  const reader = admission.watch(await room.collect({ admission, limits: { waitingBytes: 5000 } }));
  await relay.plant(room.history([...moves, ...entries(20), result]));
  await until(() => expect(reader.ids()).toEqual(idsOf([result, ...moves])));
});

test('an early move is found again after a reload, however many buckets later its result comes', async () => {
  const room = await roomOn({});
  const [[relay], result, move, disk] = [room.relays, entry(), entry(), emptyDisk()];
  await relay.plant([room.mailEvent(move, seconds(), 0)]);
  // Mail events that hold no entry still move the buckets on.
  const blank = { index: 0, count: 1, bytes: new Uint8Array(1) };
  await relay.plant(
    [3, 6].map((bucket) => room.codec.write({ ...blank, bucket }, seconds() - 99, generateSecretKey())),
  );
  (await room.collect({ admission: lockedAdmission(result, [move]), disk })).close();
  expect([...disk.notes.values()]).toMatchObject([{ from: 0 }]);

  await relay.plant([room.mailEvent(result, seconds(), 7)]);
  const admission = lockedAdmission(result, [move]);
  const reader = admission.watch(room.open({ admission, disk }));
  await reader.until(() => reader.collected().mailbox === 'done');
  expect(reader.ids()).toEqual(idsOf([result, move]));
});

test('a handshake in another device’s name, or a malformed one, is not heard, and the true one still is', async () => {
  const [relay] = (await roomOn({})).relays;
  const [room, secret] = ['the-room', randomBytes(16)];
  async function member() {
    const [pool, heard, reachable] = [createPool(), vi.fn(), vi.fn()];
    const signalling = openSignalling({ room, secret, pool, heard, reachable, clock: createClock() });
    pool.use([relay.url]);
    onTestFinished(() => (signalling.close(), pool.use([])));
    await until(() => expect(reachable).toHaveBeenCalled());
    return { ...signalling, heard };
  }
  const [ann, bob] = await Promise.all([member(), member()]);

  // If it were accepted, this would end Ann's connection to Bob, and make all his later hellos look stale.
  const hello = { type: 'hello', known: [], eager: true };
  const spoof = { version: 1, from: bob.self(), serial: Number.MAX_SAFE_INTEGER, signals: [hello] };
  const key = derive(secret, 'signal-key', room);
  const contents = [spoof, { ...spoof, serial: 0 }, { ...spoof, signals: [{ type: 'offer' }] }, null].map((packet) =>
    sealPacket(key, packet),
  );
  const tags = [['t', toBase64Url(derive(secret, 'signal-topic', room))]];
  await relay.plant(
    [...contents, '', '*'].map((content) =>
      finalizeEvent({ kind: SIGNAL_KIND, created_at: seconds(), tags, content }, generateSecretKey()),
    ),
  );
  bob.send({ ...hello, eager: false });
  await until(() => expect(ann.heard).toHaveBeenCalled());
  expect(relay.served.length).toBeGreaterThan(contents.length);
  expect(ann.heard.mock.calls).toEqual([[{ ...spoof, serial: 0, signals: [{ ...hello, eager: false }] }]]);
});
