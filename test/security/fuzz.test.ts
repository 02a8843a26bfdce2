// Each parser answers anything with a value or a named refusal. Checksums, seals and signatures are made good again
// after the change, since any member can do that.
import { scrypt } from '@noble/hashes/scrypt.js';
import { base32nopad } from '@scure/base';
import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { describe, expect } from 'vitest';
import { concat, fromJson, fromBase64Url, randomBytes, toJson, toBase64Url, utf8 } from '../../src/crypto/bytes';
import { derive, hash } from '../../src/crypto/derive';
import { readEnvelope, signEnvelope } from '../../src/crypto/envelope';
import { open, seal } from '../../src/crypto/seal';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { fromCode, toCode } from '../../src/room/codes/armor';
import { openBackup } from '../../src/room/codes/backup';
import { readGameFile, writeGameFile } from '../../src/room/codes/game-file';
import { pack } from '../../src/room/codes/pack';
import { openParcel } from '../../src/room/codes/parcel';
import { Ledger } from '../../src/room/ledger';
import { fragmentOf, readLink } from '../../src/room/link';
import { Reader } from '../../src/room/player/reader';
import { Viewer } from '../../src/room/view/room-view';
import { readEntry } from '../../src/room/wire/entry';
import { openHistory, openPart } from '../../src/room/wire/sealed-part';
import { encodeUpdate, entriesIn } from '../../src/sync/doc/updates';
import { LIMITS } from '../../src/sync/limits';
import { reassembler, toFrames } from '../../src/sync/mesh/frames';
import { decodeMessage, encodeMessage } from '../../src/sync/mesh/messages';
import { codecsOf } from '../../src/sync/mailbox/format/codec';
import { Assembler, toChunks } from '../../src/sync/mailbox/format/bundle';
import { openPacket } from '../../src/sync/peers/signals';
import { secondNight, Table } from '../support/audit-games';
import { withSeededCrypto } from '../support/chaos-crypto';
import { randomDeck } from '../support/mafia-decks';
import { fuzz, mutatedBytes, mutatedJson, mutatedText } from './mutate';
import { seededTest as test, times } from './seeded';

/** A finished game of each kind. Between them they hold every kind of entry. */
const { tables, signers, secret } = await withSeededCrypto('fuzzed games', async () => {
  const forest = await secondNight();
  const { player, reader } = forest.holder(forest.wolves[0]);
  await player.note('a note');
  await forest.boss.host.pause(2, true);
  await forest.boss.host.setNetwork({ relays: ['wss://relay.example/'], iceServers: [], mailbox: true });
  await forest.boss.host.remove((await forest.join('Pest')).key);
  await forest.boss.host.remove(forest.holder(forest.hares[0]).key);
  await forest.duties();
  await forest.boss.host.handSeatToBot(forest.hares[0], 'Bot');
  await forest.handHosting(forest.holder(forest.mole));
  await forest.duties();
  await forest.close();
  await player.say(reader.hand(forest.phase).seat, 'a line');
  const cabin = await (
    await new Table({ game: 'cabin' }).seat(GAMES.find(({ id }) => id === 'cabin').players.min)
  ).deal();
  const mafia = await new Table({ game: 'mafia' }).seat(6, { deck: randomDeck(forest.dice, 6) });
  await mafia.deal();
  const signers = new Map();
  for (const table of [forest, cabin, mafia]) {
    for (let i = 0; i < 3 && table.phase; i++) await table.playPhase();
    await table.abandon();
    for (const { device, reader } of table.members) {
      const hands = table.ledger.record.rounds[0].phases.flatMap((phase) => reader.hands(phase).filter(Boolean));
      const inPlay = hands.flatMap((hand) => [hand.noteSigner(), ...hand.voices.map((voice) => voice.signer())]);
      for (const signer of [device.signer, ...inPlay]) signers.set(signer.key, signer);
    }
  }
  return { tables: [forest, cabin, mafia], signers, secret: randomBytes(16) };
});
const [forest] = tables;
const entriesOf = ({ ledger }) => [...ledger.byId.values()].filter(({ signer }) => signers.has(signer));
const entries = entriesOf(forest);
const founderOf = ({ members }) => members[0].key;
const seatedAt = (seat) =>
  forest.members.find(({ key }) => key === forest.ledger.record.rounds[0].table.seats[seat].key);
const bodyOf = ({ envelope }) => fromJson(envelope.body);
const resigned = ({ signer }, body) => signEnvelope(signers.get(signer), toJson(body));
const invitation = {
  secret,
  host: founderOf(forest),
  network: { relays: ['wss://relay.example/'], iceServers: [], mailbox: true },
};
const outcome = (answer) => (typeof answer === 'string' ? answer : answer ? 'read' : 'refused');
const few = entries.slice(0, 3).map(({ envelope }) => envelope);
const anyOf = (values, mutate) => fc.oneof(...values.map(mutate));

/** An entry of any kind, each kind as likely as another, with a changed body. */
function changedEntry(some) {
  const kinds = [...new Set(some.map(({ kind }) => kind))];
  return anyOf(kinds, (kind) =>
    fc
      .constantFrom(...some.filter((one) => one.kind === kind))
      .chain((entry) => mutatedJson(bodyOf(entry)).map((body) => [entry, body])),
  );
}

describe('a link', () => {
  test('that was changed as text is refused by name, or reads as it did', async () => {
    const text = `https://site.example/${fragmentOf(invitation)}`;
    const answers = await fuzz(mutatedText(text), 2000, (pasted) => {
      const link = readLink(pasted);
      if (typeof link !== 'string') expect(link).toEqual(invitation);
      return outcome(link);
    });
    expect(answers).toEqual(['cut', 'empty', 'mangled', 'no-link', 'read']);
  });

  test('with any payload under a good checksum is refused by name, or can be written again', async () => {
    const payload = concat(secret, fromBase64Url(invitation.host), toJson(invitation.network));
    const payloads = fc.oneof(
      mutatedBytes(payload),
      mutatedJson(invitation.network).map((network) => concat(payload.subarray(0, 48), toJson(network))),
    );
    const answers = await fuzz(
      fc.tuple(payloads, fc.constantFrom('room', 'seat', 'table'), fc.constantFrom(1, 1, 2, 3)),
      1000,
      ([bytes, route, version]) => {
        const checked = new Uint8Array(Math.ceil((bytes.length + 7) / 5) * 5 - 4);
        checked.set([version, bytes.length >> 8, bytes.length & 0xff, ...bytes]);
        const link = readLink(`#/${route}/${base32nopad.encode(concat(checked, hash(checked).subarray(0, 4)))}`);
        if (typeof link !== 'string') expect(readLink(fragmentOf(link))).toEqual(link);
        return outcome(link);
      },
    );
    expect(answers).toEqual(['mangled', 'newer', 'read']);
  });

  test('is looked for in no more than the start of a huge text', () => {
    for (const piece of ['%25', '#/room/', '> \n', '\u200b']) expect(readLink(piece.repeat(1e6))).toBeTypeOf('string');
  });
});

describe('an entry', () => {
  test('of any bytes is read or refused', async () => {
    expect(new Set(entries.map(({ kind }) => kind)).size).toBe(18);
    const bytes = fc
      .constantFrom(...entries.filter(({ envelope }) => envelope.bytes.length < 3000))
      .chain(({ envelope }) => mutatedBytes(envelope.bytes));
    const answers = await fuzz(bytes, 1500, (mutated) => {
      const envelope = readEnvelope(mutated);
      return envelope ? forest.ledger.admission.judge(envelope) : 'no envelope';
    });
    expect(answers).toEqual(['later', 'never', 'no envelope', 'now']);
  });

  test('that is well signed and makes no sense leaves a phone with a view to show', async () => {
    const { device } = seatedAt(forest.wolves[0]);
    const presence = () => ({ online: { members: [], seats: [] }, hostOnline: true, skew: 0 });
    const answers = await fuzz(changedEntry(entries), 400, async ([entry, body]) => {
      const changed = resigned(entry, body);
      if (!readEntry(changed)) return 'refused';
      const ledger = new Ledger(founderOf(forest));
      ledger.add([...entries.slice(0, entries.indexOf(entry)).map(({ envelope }) => envelope), changed]);
      const own = { ...device, ledger };
      const reader = new Reader(own, () => {});
      return new Viewer(own, { ledger, reader, isShared: () => true }, presence).view().stage.kind;
    });
    expect(answers).toEqual(expect.arrayContaining(['refused', 'lobby', 'dealing', 'play']));
  });

  test('has sealed parts that are read or refused, and never inflated without bound', async () => {
    const { table, phases } = forest.ledger.record.rounds[0];
    const shared = seatedAt(0).device.box.sharedWith(table.box);
    const key = derive(shared, 'part', 0);
    const packed = open(key, fromBase64Url(phases[0].result.sealed[0]));
    const part = fromJson(inflateSync(packed));
    const insides = fc.oneof(
      mutatedBytes(packed),
      mutatedJson(part).map((value) => deflateSync(toJson(value))),
    );
    const read = (inside) => openPart(shared, 0, toBase64Url(seal(key, inside)));
    expect(await fuzz(insides, 500, (inside) => outcome(read(inside)))).toEqual(['read', 'refused']);

    const swollen = { ...part, view: ' '.repeat(5e6) };
    expect(read(deflateSync(toJson(swollen)))).toBeNull();
    const history = (one) =>
      openHistory(shared, toBase64Url(seal(derive(shared, 'history'), deflateSync(toJson([[table.id, one]])))));
    expect([history(part), history(swollen)]).toEqual([[[table.id, part]], null]);
  });
});

describe('between peers', () => {
  test('frames in any order and shape give no message over the limit, and the next whole one is read', async () => {
    const frames = toFrames(new Uint8Array(40_000));
    const frame = fc.oneof(
      fc.constantFrom(...frames),
      fc.uint8Array({ max: 3, maxLength: 4 }),
      fc.tuple(fc.constantFrom(...frames), fc.nat(1), fc.nat(4)).map(([one, at, byte]) => one.with(at, byte)),
    );
    const runs = fc.array(fc.tuple(frame, fc.constantFrom(1, 1, 1, 80)), { maxLength: 8 });
    const answers = await fuzz(runs, 500, (some) => {
      const reassemble = reassembler();
      const messages = some.flatMap(([one, count]) => times(count, () => reassemble(one)?.length)).filter(Boolean);
      expect(Math.max(0, ...messages)).toBeLessThanOrEqual(LIMITS.messageBytes);
      expect(frames.map(reassemble).at(-1)).toHaveLength(40_000);
      return outcome(messages.length > 0);
    });
    expect(answers).toEqual(['read', 'refused']);
  });

  const [id, peer] = ['A'.repeat(43), 'B'.repeat(11)];

  test('a message is refused, or reads the same when written again', async () => {
    const headers = [
      { type: 'beat', digest: id, news: true },
      { type: 'push', covered: [peer] },
      { type: 'got', ids: [id] },
      { type: 'shout', id: peer, hub: true, covered: [peer] },
      { type: 'short-heartbeat' },
      { type: 'short-heartbeat', digest: id },
      { type: 'push' },
      { type: 'from-hub', id: 'A'.repeat(11) },
      { type: 'to-hub' },
      { type: 'peers', ids: [peer] },
      { type: 'forward', to: peer },
      { type: 'forwarded', from: peer },
      { type: 'list', prefixes: ['', 'A'] },
      { type: 'listed', listings: [{ ids: [id] }, { branches: [['A', id]] }] },
      { type: 'fetch', ids: [id] },
      { type: 'fetched' },
    ];
    const messages = anyOf(headers, (header) =>
      fc.oneof(
        mutatedBytes(encodeMessage(header, utf8('body'))),
        mutatedJson(header).map((one) => utf8(`${JSON.stringify(one)}\n`)),
      ),
    );
    const answers = await fuzz(messages, 2000, (bytes) => {
      const { body, ...header } = decodeMessage(bytes) ?? { type: 'refused' };
      if (body) expect(decodeMessage(encodeMessage(header, body))).toEqual({ ...header, body });
      return header.type;
    });
    expect(answers).toEqual([...new Set(headers.map(({ type }) => type)), 'refused'].sort());
  });

  test('an update gives no more than it holds', async () => {
    const answers = await fuzz(mutatedBytes(encodeUpdate(few)), 1500, (update) => {
      const found = entriesIn(update);
      expect(found.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThanOrEqual(update.length);
      return found.length;
    });
    expect(answers).toEqual([0, 1, 2, 3]);
  });

  test('a packet of handshake signals is read or refused', async () => {
    const key = randomBytes(32);
    const signals = [
      { type: 'hello', known: [peer], eager: true },
      ...['offer', 'answer'].map((type) => ({ type, to: peer, attempt: 1, sdp: 'v=0' })),
    ];
    const packet = { version: 1, from: peer, serial: 0, signals };
    const sealed = (bytes) => toBase64Url(seal(key, bytes));
    const contents = fc.oneof(
      mutatedText(sealed(toJson(packet))),
      mutatedBytes(toJson(packet)).map(sealed),
      mutatedJson(packet).map(toJson).map(sealed),
    );
    expect(await fuzz(contents, 1500, (content) => outcome(openPacket(key, content)))).toEqual(['read', 'refused']);
    expect(openPacket(key, sealed(toJson({ ...packet, signals: Array(200).fill(signals[0]) })))).toBeNull();
  });
});

async function fuzzMailEvents(kind) {
  const codecs = codecsOf('room', secret);
  const codec = kind === 78 ? codecs.legacy : codecs.volume(3);
  const key = derive(secret, 'mailbox-key', 'room');
  const events = [2000, 700]
    .flatMap((size) => toChunks(few, size))
    .map((chunk) => codec.write({ ...chunk, bucket: 0 }, 1, randomBytes(32)));
  const changed = anyOf(events, (event) =>
    fc.oneof(
      fc.constant(event),
      mutatedJson({ content: event.content, tags: event.tags }),
      mutatedBytes(open(key, fromBase64Url(event.content))).map((plain) => ({
        ...event,
        content: toBase64Url(seal(key, plain)),
      })),
    ),
  );
  const assembler = new Assembler();
  const answers = await fuzz(changed, 1500, (event) => {
    const payload = codec.read(event);
    const found = payload ? assembler.add('author', payload.bucket, payload).entries : [];
    expect(found.length).toBeLessThanOrEqual(few.length);
    expect(assembler.unfinished().length).toBeLessThanOrEqual(32);
    return payload && found.length === 0 ? 'waiting' : outcome(payload);
  });
  expect(answers).toEqual(['read', 'refused', 'waiting']);
}

test('a mail event is refused, or gives no more entries than were posted', () => fuzzMailEvents(4817));
test('so is a mail event of format 1', () => fuzzMailEvents(78));

/** A pack whose deflated bytes, or one of whose items, were changed. */
const mutatedPack = (parts, label) =>
  fc.oneof(
    mutatedBytes(pack(parts)),
    mutatedBytes(inflateSync(pack(parts))).map((bytes) => deflateSync(bytes)),
    label.map((first) => pack(parts.with(0, first))),
  );

test('a move code is read, or refused by name', async () => {
  const { device } = forest.members[0];
  const addressee = { secret, seed: device.seed, ledger: new Ledger(device.signer.key) };
  const label = { ask: { box: device.box.key, head: null, round: 0, phase: 0, holds: ['AAAAAAAA'] } };
  const parts = [toJson(label), few[0].bytes];
  const codeOf = (inside) => toCode('parcel', concat(Uint8Array.of(1), seal(derive(secret, 'parcel', 1), inside)));
  const inside = concat(Uint8Array.of(0), pack(parts));
  const texts = fc.oneof(
    mutatedText(codeOf(inside)),
    mutatedBytes(fromCode('parcel', codeOf(inside))).map((bytes) => toCode('parcel', bytes)),
    mutatedBytes(inside.with(0, 1)).map(codeOf),
    mutatedPack(parts, mutatedJson(label).map(toJson)).map((packed) => codeOf(concat(Uint8Array.of(0), packed))),
  );
  const answers = await fuzz(texts, 800, async (text) => outcome(await openParcel(addressee, text)));
  expect(['cut', 'empty', 'mangled', 'newer', 'no-code', 'not-yours', 'other-room', 'read']).toEqual(
    expect.arrayContaining(answers),
  );
  expect(answers).toEqual(expect.arrayContaining(['cut', 'mangled', 'not-yours', 'other-room', 'read']));
});

test('a backup is read, or refused by name', async () => {
  const [salt, cost] = [randomBytes(16), 10];
  const key = derive(scrypt(utf8('word'), salt, { N: 2 ** cost, r: 8, p: 2 }), 'backup', 1);
  const link = fragmentOf(invitation);
  const parts = [utf8(link), randomBytes(32), few[0].bytes];
  const codeOf = (packed) => toCode('backup', concat(Uint8Array.of(1, cost), salt, seal(key, packed)));
  const texts = fc.oneof(mutatedText(codeOf(pack(parts))), mutatedPack(parts, mutatedText(link).map(utf8)).map(codeOf));
  const answers = await fuzz(texts, 80, async (text) => {
    const backup = await openBackup(text, 'word');
    if (typeof backup !== 'string') expect([backup.invitation, backup.seed.length]).toEqual([invitation, 32]);
    return outcome(backup);
  });
  expect(['cut', 'empty', 'mangled', 'no-code', 'read']).toEqual(expect.arrayContaining(answers));
  expect(answers).toEqual(expect.arrayContaining(['cut', 'mangled', 'read']));
});

describe('a game file', () => {
  const evidenceOf = (table) => table.evidence(table.ledger.record.rounds[0]);

  test('of any bytes is refused by name, or holds what it held', async () => {
    const { table } = evidenceOf(forest);
    const file = writeGameFile({ table, term: 0, chain: [], others: [] });
    const summary = { term: 0, chain: 0 };
    const around = (packed) => concat(file.subarray(0, 18), Uint8Array.of(packed.length >> 8, packed.length), packed);
    const files = fc.oneof(
      mutatedBytes(file),
      mutatedPack([toJson(summary), table.envelope.bytes], mutatedJson(summary).map(toJson)).map(around),
    );
    const answers = await fuzz(files, 600, async (bytes) => {
      const evidence = await readGameFile(bytes);
      if (typeof evidence !== 'string') expect(evidence.table.id).toBe(table.id);
      return outcome(evidence);
    });
    expect(answers).toEqual(['cut', 'mangled', 'newer', 'not-a-game', 'read']);
  });

  for (const table of tables) {
    test(`of ${table.game.id}, in which the host has signed nonsense, still gets a report`, async () => {
      const honest = evidenceOf(table);
      const all = [honest.table, ...honest.chain];
      expect((await audit(honest, GAMES)).fault).toBeNull();
      const answers = await fuzz(changedEntry(all), 240 / tables.length, async ([entry, body]) => {
        // What follows is signed again on top of it, so that the audit gets as far as it can.
        const chain = all.slice(0, all.indexOf(entry));
        for (const next of all.slice(chain.length)) {
          const fields = next === entry ? body : { ...bodyOf(next), prev: chain.at(-1).id };
          chain.push(readEntry(resigned(next, fields)));
          if (!chain.at(-1)) return 'malformed';
        }
        const evidence = { ...honest, table: chain[0], chain: chain.slice(1) };
        return evidence.table.kind === 'table' ? (await audit(evidence, GAMES)).status : 'malformed';
      });
      expect(answers).toEqual(expect.arrayContaining(['failed', 'malformed', 'verified']));
    });
  }
});
