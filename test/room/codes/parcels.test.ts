import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { concat, randomBytes, toJson } from '../../../src/crypto/bytes';
import { derive } from '../../../src/crypto/derive';
import { seal } from '../../../src/crypto/seal';
import { toCode } from '../../../src/room/codes/armor';
import { answerTo, catchUpParcel, missedItsPhase, parcelForHost } from '../../../src/room/codes/manual-transfer';
import { pack } from '../../../src/room/codes/pack';
import { openParcel, sealParcel } from '../../../src/room/codes/parcel';
import { Ledger } from '../../../src/room/ledger';
import { readEntry } from '../../../src/room/wire/entry';
import { forestAt, lobby } from '../../support/memory-room';
import { JOURNEYS } from './journeys';

const secret = randomBytes(16);
const transferOf = (phone) => ({
  secret,
  seed: phone.seed,
  ledger: phone.ledger,
  view: phone.view,
  entries: [...phone.held.values()],
  isShared: (id) => phone.room.phones.some((other) => other !== phone && other.held.has(id)),
});
const kinds = ({ entries }) => entries.map((envelope) => readEntry(envelope).kind).sort();
/** Opens a parcel as a phone that holds nothing would, to see all that is in it. */
const contents = (phone, code) => openParcel({ ...transferOf(phone), ledger: new Ledger(phone.room.hostKey) }, code);

async function hand(phone, code) {
  const parcel = await openParcel(transferOf(phone), code);
  phone.receive(parcel.entries);
  await phone.room.settle();
  return parcel;
}

/** A parcel to the host, and the answer back. */
async function roundTrip(phone) {
  const { ask } = await hand(phone.room.host, parcelForHost(transferOf(phone)));
  await hand(phone, answerTo(transferOf(phone.room.host), ask));
}

async function cutOffAt(index) {
  const room = await forestAt(index);
  const [, player, other] = room.phones;
  player.online = false;
  return { room, host: room.host, player, other };
}

test('a move goes to the host, and its receipt, the talk and the result come back', async () => {
  const { room, host, player, other } = await cutOffAt(1);
  await other.does((me) => me.say(other.seat, 'Who is quiet?'));
  await player.declares({ vote: other.seat });
  await player.does((me) => me.say(player.seat, 'I am on a train'));
  expect(player.now.voices[0].ballot.last.progress).toBe('saved');

  const { ask } = await hand(host, parcelForHost(transferOf(player)));
  expect(other.now.ballots).toEqual([{ seat: player.seat, vote: other.seat }]);
  const answer = answerTo(transferOf(host), ask);
  expect(kinds(await contents(player, answer))).toEqual(['chat', 'receipt']);
  await hand(player, answer);
  expect(player.now.voices[0].ballot.last.progress).toBe('accepted');
  expect(player.now.chat.map(({ text }) => text).sort()).toEqual(['I am on a train', 'Who is quiet?']);
  expect(kinds(await contents(host, parcelForHost(transferOf(player))))).toEqual(['chat']);

  await room.endPhase();
  await hand(player, answerTo(transferOf(host), ask));
  expect([player.now.index, player.now.news]).toEqual([2, host.now.news]);
  expect((await hand(player, answer)).entries).toEqual([]);
});

test('a newcomer joins and is dealt in by parcels alone', async () => {
  const room = await lobby(4);
  const player = await room.add('Far');
  player.online = false;
  await player.does((me) => me.join('Far', true));
  await roundTrip(player);
  expect(player.view.standing).toBe('member');
  await room.host.commands((host) => host.start());
  await roundTrip(player);
  await roundTrip(player);
  expect(player.seat).toBe(4);
  expect(room.host.ledger.record.rounds[0].phases[0].result.nonces).not.toContain(null);
});

test('a wolf’s parcel carries notes and decoys, and is as long as a hare’s', async () => {
  const room = await forestAt(2);
  const [wolf, mate] = room.wolves.toSorted((a, b) => (a === room.host) - (b === room.host));
  const hare = room.hares.find((phone) => phone !== room.host);
  for (const phone of [wolf, hare]) {
    phone.online = false;
    const [offer] = phone.now.voices[0].menu.actions;
    await phone.declares({ do: offer.do, on: offer.on[0] });
  }
  const [ofWolf, ofHare] = [wolf, hare].map((phone) => parcelForHost(transferOf(phone)));
  expect(ofWolf.length).toBe(ofHare.length);
  expect(ofWolf.length).toBeLessThanOrEqual(4096);

  await wolf.does((me) => me.note('The hare'));
  await room.wait(30);
  await hand(room.host, parcelForHost(transferOf(wolf)));
  await expect.poll(() => mate.now.notes.map(({ text }) => text)).toEqual(['The hare']);
  expect([...wolf.held.keys()].filter((id) => !room.host.held.has(id))).toEqual([]);
});

test('a parcel for everyone brings any phone up to date, also one that holds nothing', async () => {
  const { room, host, player, other } = await cutOffAt(0);
  await room.endPhase();
  await other.declares({ vote: player.seat });
  player.kept.clear();
  await player.restart({ cache: false });
  await hand(player, catchUpParcel(transferOf(host)));
  expect([...player.held.keys()].sort()).toEqual([...host.held.keys()].sort());
  expect(player.now.ballots).toEqual([{ seat: other.seat, vote: player.seat }]);
});

test('a move for a phase that has ended is known to be late', async () => {
  const { room, host, player, other } = await cutOffAt(1);
  await player.declares({ vote: other.seat });
  const { entries } = await openParcel(transferOf(host), parcelForHost(transferOf(player)));
  expect(missedItsPhase(host.ledger, entries[0])).toBe(false);
  await room.endPhase();
  expect(missedItsPhase(host.ledger, entries[0])).toBe(true);
  await roundTrip(player);
  expect(player.play.phases[1].voices[0].ballot.last.progress).toBe('late');
});

describe('a move’s parcel', () => {
  let host, player, other, code, parcel;
  beforeAll(async () => {
    ({ host, player, other } = await cutOffAt(1));
    await player.declares({ vote: other.seat });
    code = parcelForHost(transferOf(player));
    parcel = await openParcel(transferOf(host), code);
  });

  test.each(Object.keys(JOURNEYS))('opens after %s', async (name) => {
    expect(kinds(await openParcel(transferOf(host), JOURNEYS[name](code)))).toEqual(['declaration']);
  });

  test('opens only for the host, and its answer only for its player', async () => {
    const answer = answerTo(transferOf(host), parcel.ask);
    expect(await openParcel(transferOf(other), code)).toBe('not-yours');
    expect(await openParcel(transferOf(other), answer)).toBe('not-yours');
    expect(await openParcel({ ...transferOf(host), secret: randomBytes(16) }, code)).toBe('other-room');
  });

  test('may be quoted above its answer', async () => {
    const [quote, answer] = [JOURNEYS.quoting(code), answerTo(transferOf(host), parcel.ask)];
    expect(await openParcel(transferOf(player), quote + answer)).toMatchObject({ ask: null, entries: [] });
    expect(await openParcel(transferOf(player), quote + answer.slice(0, 500))).toBe('cut');
  });

  test('is refused whole if an entry in it is forged, or is another room’s', async () => {
    const [good] = parcel.entries;
    const forged = { ...good, bytes: good.bytes.with(-40, good.bytes.at(-40) ^ 1) };
    const [foreign] = (await lobby(1)).host.held.values();
    for (const bad of [forged, foreign]) {
      const entries = [good, bad];
      expect(await openParcel(transferOf(host), sealParcel(secret, null, { ask: null, entries }))).toBe('mangled');
    }
    expect(host.ledger.get(good.id)).toBeUndefined();
  });

  test('that a member made up gives a problem', async () => {
    const noise = fc.uint8Array({ minLength: 1, maxLength: 200, size: 'max' });
    const inside = fc.oneof(
      fc.tuple(fc.nat(2), noise).map(([way, rest]) => concat(Uint8Array.of(way), rest)),
      noise.map((entry) => concat(Uint8Array.of(0), pack([toJson({ ask: null }), Uint8Array.of(1, ...entry)]))),
      fc.jsonValue().map((ask) => concat(Uint8Array.of(0), pack([toJson({ ask: [ask] })]))),
    );
    const device = transferOf(host);
    await fc.assert(
      fc.asyncProperty(inside, async (bytes) => {
        const text = toCode('parcel', concat(Uint8Array.of(1), seal(derive(secret, 'parcel', 1), bytes)));
        expect(['mangled', 'not-yours']).toContain(await openParcel(device, text));
      }),
      { seed: 4, numRuns: 200 },
    );
    expect(await openParcel(device, toCode('parcel', Uint8Array.of(2)))).toBe('newer');
  });
});
