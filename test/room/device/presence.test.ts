import { expect, test } from 'vitest';
import { concat, randomBytes, toJson } from '../../../src/crypto/bytes';
import { signEnvelope } from '../../../src/crypto/envelope';
import { signerFrom } from '../../../src/crypto/keys';
import { lobby as lobbyOf } from '../../support/memory-room';

const [PING, PRESENCE_LIST, TOKEN, ANSWER] = [1, 2, 3, 4];

/** Logs the broadcasts that reach a phone, until it restarts. */
function tap(phone) {
  const [heard, hear] = [[], phone.onBroadcast];
  phone.onBroadcast = (message) => (heard.push(message), hear(message));
  return heard;
}
const kindsOf = (heard) => [...new Set(heard.map(([kind]) => kind))].sort();
const onlineFor = ({ view }) => view.members.filter(({ online }) => online).map(({ name }) => name);

async function lobby() {
  const room = await lobbyOf(1);
  // A presence list that is signed while the room settles is verified only after that, and the clock must wait for it.
  const settle = room.settle.bind(room);
  room.settle = () => settle().then(settle);
  const [ann, bob] = [await room.join('Ann'), await room.join('Bob')];
  await room.wait(21);
  return { room, host: room.host, ann, bob };
}

async function play(room, phone, messages) {
  for (const message of messages) phone.onBroadcast(message);
  await room.settle();
}

test('while nothing changes, a few bytes keep everyone online, and a departure shows after 10 s', async () => {
  const { room, host, ann, bob } = await lobby();
  const heard = tap(ann);
  await room.wait(60);
  expect(kindsOf(heard)).toEqual([TOKEN, ANSWER]);
  expect(Math.max(...heard.map(({ length }) => length))).toBe(17);
  expect(new Set(heard.map(String)).size, 'none repeats, so none names its sender').toBe(heard.length);
  expect(onlineFor(ann)).toEqual(['Host', 'Ann', 'Bob']);

  bob.online = false;
  await room.wait(11, 1);
  expect(onlineFor(ann)).toEqual(['Host', 'Ann']);
  host.online = false;
  await room.wait(10, 1);
  expect(ann.view.hostOnline).toBe(false);
});

test('a guest stays online through a missed list and the end of the tokens, and is back after the host’s reload', async () => {
  const { room, host, ann } = await lobby();
  ann.online = false;
  host.session.greet();
  await room.settle();
  ann.online = true;
  for (let second = 0; second < 300; second += 3) {
    if (second === 30) await host.restart();
    await room.wait(second === 30 ? 9 : 3);
    expect(onlineFor(ann)).toEqual(['Host', 'Ann', 'Bob']);
  }
});

test('repeated or made-up tokens and answers keep nobody online', async () => {
  const { room, host, ann, bob } = await lobby();
  const [toHost, toAnn] = [tap(host), tap(ann)];
  await room.wait(9);
  const [answers, tokens] = [[...toHost], [...toAnn]];
  expect([kindsOf(answers), kindsOf(tokens)]).toEqual([[ANSWER], [TOKEN, ANSWER]]);
  for (const phone of [ann, bob]) phone.online = false;
  for (let second = 0; second < 12; second += 3) {
    await room.wait(3);
    await play(room, host, [...answers, concat(Uint8Array.of(ANSWER), randomBytes(12))]);
    await play(room, ann, [...tokens, concat(Uint8Array.of(TOKEN), randomBytes(16))]);
  }
  expect([onlineFor(host), ann.view.hostOnline]).toEqual([['Host'], false]);
});

test.each(['oldest', 'newest'])(
  'old presence lists, replayed %s first, neither bring the host back nor set the clock',
  async (first) => {
    const { room, host, ann } = await lobby();
    const heard = tap(ann);
    for (let i = 0; i < 5; i++) {
      host.session.greet();
      await room.wait(3);
    }
    const replay = first === 'oldest' ? [...heard] : heard.toReversed();
    expect(kindsOf(replay)).toContain(PRESENCE_LIST);
    host.online = false;
    await room.wait(240, 60);
    await ann.restart();
    await play(room, ann, replay);
    expect(ann.view).toMatchObject({ hostOnline: false, skew: 0 });
  },
);

test('a guest whose clock is wrong believes the host’s once it has seen it run', async () => {
  const { room, ann } = await lobby();
  ann.clockError = 240_000;
  await ann.restart();
  await room.wait(9);
  expect(ann.view).toMatchObject({ hostOnline: true, skew: -240_000 });
});

test('a guest that only sends pings, as format 1 does, gets full presence lists', async () => {
  const { room, ann, bob } = await lobby();
  const hear = bob.onBroadcast;
  bob.onBroadcast = (message) => message[0] === TOKEN && hear(message);
  await room.wait(130);
  const heard = tap(ann);
  await room.wait(30);
  expect(kindsOf(heard)).toEqual([PING, PRESENCE_LIST]);
  expect(heard.filter(([kind]) => kind === PRESENCE_LIST)).toHaveLength(10);
});

test('a host whose lists have no anchor, as in format 1, gets pings', async () => {
  const { room, host, ann, bob } = await lobby();
  host.online = false;
  const heard = tap(bob);
  for (let i = 0; i < 6; i++) {
    const list = { roll: host.ledger.room, at: room.time, order: room.time + 99, members: [0], seats: [] };
    await play(room, ann, [
      concat(Uint8Array.of(PRESENCE_LIST), signEnvelope(signerFrom(host.seed), toJson(list)).bytes),
    ]);
    await room.wait(3);
  }
  expect(ann.view.hostOnline).toBe(true);
  expect(heard.map(([kind]) => kind)).toEqual(Array(6).fill(PING));
});
