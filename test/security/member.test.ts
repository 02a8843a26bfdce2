// One member of a room runs an altered app. The others must not be harmed.
import { afterEach, beforeEach, describe, expect, vi } from 'vitest';
import * as Y from 'yjs';
import { concat, randomBytes, toJson, toBase64Url, utf8 } from '../../src/crypto/bytes';
import { readEnvelope, signEnvelope } from '../../src/crypto/envelope';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { evidenceOf } from '../../src/room/device/evidence';
import { BUDGETS, LIMITS } from '../../src/room/wire/limits';
import { sealDeclaration } from '../../src/room/wire/declaration';
import { clientFor, encodeUpdate, MAP_NAME } from '../../src/sync/doc/updates';
import { LIMITS as SYNC } from '../../src/sync/limits';
import { toFrames } from '../../src/sync/mesh/frames';
import { randomId } from '../../src/sync/mesh/mesh';
import { encodeMessage } from '../../src/sync/mesh/messages';
import { forged } from '../sync/support/entries';
import { connect } from '../sync/support/wires';
import { seededTest as test, times } from './seeded';
import { expectUnharmed, firstDay, freshKey } from './wired-room';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

const PUSH = { type: 'push', covered: [] };
const anyKey = () => toBase64Url(randomBytes(32));
const seatKey = (phone) => phone.hand.voices[0].signer();
const line = (room, signer, text, fields) => room.sign(signer, { kind: 'chat', order: 1, text, ...fields });
const joinRequest = (room, name, fields) =>
  room.sign(freshKey(), { kind: 'join', order: 1, box: anyKey(), name, plays: true, ticket: anyKey(), ...fields });
const ownEntries = (phone, kind) => phone.ledger.find(kind, 0, 1).filter(({ signer }) => signer === seatKey(phone).key);
const mostKept = (room, entries) => Math.max(...room.phones.map((phone) => phone.keeps(entries)));

/** A declaration as `phone` would make it, but for what `changes` replace. */
async function declaration(
  room,
  phone,
  says,
  { keys, inner = phone.signer, outer = seatKey(phone), at = Date.now() + 1000 } = {},
) {
  const parts = await sealDeclaration({ ...phone.hand.voices[0].keys(), ...keys }, inner, null, at, says);
  return room.sign(outer, { kind: 'declaration', term: 0, ...parts });
}

/** The same entry with L added to its signature's S, which tweetnacl would accept. */
function malleated({ bytes }) {
  const L = 2n ** 252n + 27742317777372353535851937790883648493n;
  const s = BigInt(`0x${Buffer.from(bytes.slice(-32)).reverse().toString('hex')}`) + L;
  return readEnvelope(concat(bytes.subarray(0, -32), Buffer.from(s.toString(16).padStart(64, '0'), 'hex').reverse()));
}

describe('forging', () => {
  test('entries in the host’s name or a player’s are dropped, and use up nothing of theirs', async () => {
    const room = await firstDay();
    const inTheNameOf = ({ key }) => ({ key, sign: room.pest.signer.sign });
    const prev = room.host.ledger.record.head;
    const fakes = [
      room.sign(inTheNameOf(room.host.signer), { kind: 'reveal', prev, secret: anyKey() }),
      ...times(LIMITS.chatLines, (i) => line(room, inTheNameOf(seatKey(room.bob)), `I am the wolf ${i}`)),
    ];
    const genuine = line(room, seatKey(room.pest), 'hello');
    await room.push([...fakes, forged(genuine), genuine]);
    expect([mostKept(room, fakes), room.ann.keeps([genuine])]).toEqual([0, 1]);
    await expectUnharmed(room);
  });

  test('the host’s kinds of entry under one’s own key changes nothing', async () => {
    const room = await firstDay();
    const { pest } = room;
    const { head: prev, chain } = room.host.ledger.record;
    const orders = [
      room.sign(pest.signer, { kind: 'timer', prev, timer: { paused: 1 } }),
      room.sign(pest.signer, { kind: 'roster', prev, members: [], removed: [room.bob.signer.key] }),
      room.sign(pest.signer, { ...pest.phase.result, prev, phase: 2 }),
    ];
    await pest.session.asHeir((successor) => successor.endorse(pest.signer.key));
    const [own] = pest.ledger.find('endorse', 0);
    const sybils = times(5, () => room.sign(freshKey(), own));
    const endorsements = [own, own, own, own, ...sybils].map(({ id }) => id);
    const bids = times(200, (i) =>
      room.sign(pest.signer, {
        kind: 'succession',
        prev: [...chain].at(-1 - (i % chain.size)),
        host: { key: pest.signer.key, install: String(i) },
        endorsements,
        secret: null,
      }),
    );
    await room.push([...orders, ...sybils, ...bids]);
    expect([mostKept(room, orders), mostKept(room, bids)]).toEqual([0, BUDGETS.electionClaims]);
    await expectUnharmed(room);
  });
});

describe('replaying', () => {
  test('another’s old ballot, as it was or in a new wrapping, doesn’t bring it back', async () => {
    const room = await firstDay();
    const { ann, bob, pest } = room;
    await ann.declares({ vote: bob.seat });
    const old = ownEntries(ann, 'declaration').at(-1);
    await ann.declares({ vote: pest.seat });
    const elsewhere = [{ room: 'another' }, { round: 1 }, { phase: 0 }].map((place) =>
      line(room, seatKey(pest), 'x', place),
    );
    await room.push([...times(400, () => old.envelope), ...room.before, room.sign(seatKey(pest), old), ...elsewhere]);
    expect([ownEntries(ann, 'declaration').length, mostKept(room, elsewhere)]).toEqual([3, 0]);
    await expectUnharmed(room);
  });

  test('a malleated signature is refused, and doesn’t keep the true entry out', async () => {
    const room = await firstDay();
    const genuine = line(room, seatKey(room.pest), 'hello');
    await room.push([malleated(genuine), ...room.before.map(malleated)]);
    expect(mostKept(room, [genuine])).toBe(0);
    await room.push([genuine], [room.ann]);
    expect(room.bob.store.get(genuine.id).bytes).toEqual(genuine.bytes);
    await expectUnharmed(room);
  });

  test('a note can’t be respelt under the table’s key, to see whether some phone sends it again', async () => {
    const room = await firstDay();
    const wolf = room.phones.find(({ now }) => now.inFaction);
    await wolf.does((player) => player.note('a plan'));
    const json = new TextDecoder().decode(wolf.ledger.find('note', 0, 1)[0].envelope.body);
    const spellings = [`${json} `, json.replace('{', '{"pad":1,'), json.replace('"phase":1', '"phase":1.0')];
    const copies = spellings.map((text) => signEnvelope(room.pest.hand.noteSigner(), utf8(text)));
    await room.push(copies);
    expect(mostKept(room, copies)).toBe(0);
    await expectUnharmed(room);
  });
});

describe('speaking for another seat', () => {
  test('fails under every key that a player has', async () => {
    const room = await firstDay();
    const { pest, ann, bob } = room;
    const vote = { move: { vote: bob.seat } };
    const keys = { seat: ann.seat };
    const signers = [pest.signer, seatKey(pest), pest.hand.noteSigner()];
    await room.push([
      ...(await Promise.all(signers.map((outer) => declaration(room, pest, vote, { keys, outer })))),
      ...[pest.signer, pest.hand.noteSigner()].map((signer) => line(room, signer, 'I am Ann')),
    ]);
    expect(room.host.now.chat).toHaveLength(1);
    await expectUnharmed(room);
  });

  test('fails even with that seat’s key', async () => {
    const room = await firstDay();
    const stolen = await declaration(room, room.ann, { move: { vote: room.bob.seat } }, { inner: room.pest.signer });
    await room.push([stolen]);
    expect(room.host.phase.receipts.at(-1).declaration).toBe(stolen.id);
    await expectUnharmed(room);
  });
});

describe('a Yjs update', () => {
  test('can’t delete or overwrite entries, or take the client id of one to come', async () => {
    const room = await firstDay();
    vi.setSystemTime(Date.now() - (Date.now() % 60_000) + 60_000);
    const time = { at: Date.now(), grain: 'minute' };
    const coming = room.sign(seatKey(room.bob), { kind: 'chat', order: 2, text: 'after', time });
    const updates = [
      (map) => map.clear(),
      (map) => room.before.forEach(({ id }) => map.set(id, randomBytes(200))),
      (map) => {
        map.doc.clientID = clientFor(coming.id, () => false);
        map.set(coming.id, line(room, seatKey(room.pest), 'squatter').bytes);
      },
      (map) => map.set('nested', new Y.Doc()),
    ].map((change) => {
      const doc = new Y.Doc();
      Y.applyUpdate(doc, Y.encodeStateAsUpdate(room.pest.store.doc));
      const known = Y.encodeStateVector(doc);
      change(doc.getMap(MAP_NAME));
      return [Y.encodeStateAsUpdate(doc), Y.encodeStateAsUpdate(doc, known)];
    });
    await room.send(PUSH, updates.flat());
    expect(room.ann.now.chat.map(({ text }) => text)).toContain('squatter');
    await expectUnharmed(room);
    for (const { store } of room.phones) {
      expect(store.doc.getMap(MAP_NAME).get(coming.id)).toEqual(coming.bytes);
      expect(store.doc.getMap(MAP_NAME).size).toBe(store.size().entries);
    }
  });
});

describe('malformed', () => {
  test('frames, messages, updates and broadcasts are dropped', async () => {
    const room = await firstDay();
    const held = room.ann.ids();
    const endless = toFrames(new Uint8Array(3 * SYNC.messageBytes));
    await room.sendFrames([
      ...times(100, (i) => randomBytes(i)),
      ...endless,
      ...toFrames(utf8(`${'['.repeat(1e5)}\n`)),
    ]);
    await room.send(PUSH, [...times(100, (i) => randomBytes(i)), new Uint8Array(SYNC.entryBytes).fill(0xff)]);
    const broadcast = (body) =>
      toFrames(encodeMessage({ type: 'shout', id: randomId(), hub: true, covered: [] }, body));
    await room.sendFrames(times(60, (i) => broadcast(concat(Uint8Array.of(i % 3), randomBytes(i * 5)))).flat());
    expect(room.ann.ids()).toEqual(held);
    await expectUnharmed(room);
  });

  test('declarations are refused or ignored, and hold up no other', async () => {
    const room = await firstDay();
    const { pest } = room;
    const moves = [
      { vote: 63 },
      { vote: 'constructor' },
      { do: '__proto__' },
      { do: 'eat', on: 0 },
      { vote: -1 },
      null,
    ];
    await room.push([
      ...(await Promise.all(moves.map((move, i) => declaration(room, pest, { move }, { at: Date.now() + i })))),
      await declaration(room, pest, { ready: true, after: [anyKey()] }),
      room.sign(seatKey(pest), { kind: 'declaration', term: 2 ** 31, forHost: '', forFaction: '' }),
    ]);
    expect(pest.now.voices[0].ballot).toMatchObject({
      last: { progress: expect.not.stringMatching('accepted') },
      stands: null,
    });
    await expectUnharmed(room);
  });

  test('counters don’t put later talk out of order', async () => {
    const room = await firstDay();
    await room.push([line(room, seatKey(room.pest), 'last word', { order: 2 ** 31 })]);
    const { pest } = room;
    for (const text of 'abcdef') await pest.does((player) => player.say(pest.seat, text));
    expect(room.ann.now.chat.map(({ text }) => text)).toEqual(['before', ...'abcdef', 'last word']);
  });
});

describe('an oversized entry', () => {
  test('is refused, and never parsed unless a host signed it', async () => {
    const room = await firstDay();
    const { pest, host } = room;
    const result = (size) => toJson({ ...pest.phase.result, envelope: undefined, board: 'x'.repeat(size) });
    const large = [
      signEnvelope(pest.signer, result(900_000)),
      signEnvelope(freshKey(), result(900_000)),
      signEnvelope(host.signer, result(LIMITS.hostEntryBytes)),
      signEnvelope(
        seatKey(pest),
        toJson({
          kind: 'declaration',
          room: host.ledger.room,
          round: 0,
          phase: 1,
          term: 0,
          forHost: 'A'.repeat(2048),
          forFaction: '',
        }),
      ),
    ];
    const parse = vi.spyOn(JSON, 'parse');
    await room.push(large, [room.ann]);
    const longest = Math.max(...parse.mock.calls.map(([text]) => text.length));
    parse.mockRestore();
    expect(mostKept(room, large)).toBe(0);
    expect(longest).toBeLessThan(LIMITS.successionBytes);
    await expectUnharmed(room);
  });
});

describe('a flood', () => {
  test('under fresh keys is never kept or verified, and a newcomer whose entries it pushes out still catches up', async () => {
    const room = await firstDay();
    const junk = times(600, (i) => line(room, freshKey(), 'spam', { phase: i % 2 ? 1 : null }));
    const verify = vi.spyOn(crypto.subtle, 'verify');
    await room.push(junk);
    expect([mostKept(room, junk), verify.mock.calls.length]).toEqual([0, 0]);

    const late = await room.add([]);
    await room.push([...ownEntries(room.ann, 'chat').map(({ envelope }) => envelope), ...junk], [late]);
    connect(late, room.bob);
    await expectUnharmed(room);
  });

  test('of talk and moves stops at the seat’s limits, and all agree on what counted though each was sent other lines', async () => {
    const room = await firstDay();
    const { pest, host, ann } = room;
    const signer = seatKey(pest);
    const talk = times(2 * LIMITS.chatLines + 100, (i) => line(room, signer, `spam ${i}`));
    const moves = await Promise.all(times(LIMITS.declarations + 20, () => declaration(room, pest, { decoy: true })));
    // Both are told that everyone already has these lines, so neither forwards them at once.
    const [half, covered] = [talk.length / 2, room.phones.map(({ id }) => id)];
    await room.send({ type: 'push', covered }, [encodeUpdate(talk.slice(0, 510))], [host]);
    await room.send({ type: 'push', covered }, [encodeUpdate(talk.slice(half, half + 510))], [ann]);
    await room.push(moves, [host]);
    expect([host.keeps(talk), ann.keeps(talk), mostKept(room, moves)]).toEqual([500, 500, LIMITS.declarations]);
    expect(ann.keeps(talk.slice(0, half))).toBe(0);
    await expectUnharmed(room);
  });

  test('of notes jams notes for that phase, with a clear refusal, and nothing else', async () => {
    const room = await firstDay();
    const signer = room.pest.hand.noteSigner();
    const notes = times(LIMITS.notes + 10, () =>
      room.sign(signer, { kind: 'note', sealed: toBase64Url(randomBytes(12)) }),
    );
    await room.push(notes, [room.host]);
    expect(mostKept(room, notes)).toBe(LIMITS.notes);
    await expect(room.ann.does((player) => player.note('hello'))).rejects.toThrow('too-many');
    await expectUnharmed(room);
    await room.ann.does((player) => player.note('hello'));
    await vi.waitFor(() => expect(room.ann.now.notes).toMatchObject([{ text: 'hello', waiting: false }]));
  });

  test('under keys of the past gets only the little that is kept for late entries', async () => {
    const room = await firstDay();
    const [night] = room.pest.ledger.record.rounds[0].phases;
    const signer = room.pest.session.reader.hand(night).voices[0].signer();
    const talk = times(200, (i) => line(room, signer, `spam ${i}`, { phase: 0 }));
    await room.push(talk);
    expect(mostKept(room, talk)).toBe(BUDGETS.lateEach);
    await expectUnharmed(room);
  });

  test('of joins fills the room but not the game, and one removal ends it', async () => {
    const room = await firstDay();
    const { host } = room;
    const joins = times(BUDGETS.joinRequests + 100, (i) => joinRequest(room, `Sybil ${i}`));
    const nameless = times(BUDGETS.joinRequests, () => joinRequest(room, ' '));
    await room.push([...nameless, ...joins], [host]);
    // The five guests have each asked to join once.
    expect([mostKept(room, joins), host.view.members.length]).toEqual([BUDGETS.joinRequests - 5, LIMITS.members]);

    const sybils = host.view.members.filter(({ seated }) => !seated).map(({ key }) => key);
    await host.commands((commands) => commands.remove(...sybils));
    const { ticket } = host.ledger.find('join').find(({ signer }) => signer === room.pest.signer.key);
    const more = times(20, (i) => joinRequest(room, `Again ${i}`, { ticket }));
    await room.push(more);
    const friend = await room.join('Friend', false);
    expect([mostKept(room, more), host.view.members.length, friend.view.standing]).toEqual([0, 7, 'member']);
    await expectUnharmed(room);
  });

  test('of broadcasts costs the host few key exchanges, and a known guest is still heard', async () => {
    const room = await firstDay();
    const { host, ann } = room;
    const exchange = vi.spyOn(host.session.device.box, 'sharedWith');
    const ping = () => concat(Uint8Array.of(1), randomBytes(232));
    const frames = () =>
      times(300, () => toFrames(encodeMessage({ type: 'shout', id: randomId(), covered: [] }, ping())));
    await room.sendFrames(frames().flat());
    expect(exchange.mock.calls.length).toBeLessThanOrEqual(64);

    vi.setSystemTime(Date.now() + 11_000);
    ann.session.greet();
    await room.settle();
    host.session.greet();
    await room.settle();
    expect(host.view.stage.play.online).toEqual([host.seat, ann.seat]);
  });
});

describe('a seated player who is removed', () => {
  test('is not waited for', async () => {
    const room = await firstDay();
    await room.host.commands((host) => host.remove(room.pest.signer.key));
    for (const phone of room.phones.filter((one) => one !== room.pest)) {
      await phone.does((player) => player.setReady(1, phone.seat, true));
    }
    expect(room.host.now.index).toBe(2);
  });

  test('loses the seat’s voice and its secrets, and the seat can be given to someone else', async () => {
    const room = await firstDay();
    const { pest, host, bob } = room;
    const { seat } = pest;
    const lastEntries = [
      await declaration(room, pest, { move: { vote: bob.seat } }),
      line(room, seatKey(pest), 'still here'),
    ];
    await host.commands((commands) => commands.remove(pest.signer.key));
    await room.push(lastEntries);
    expect([pest.view.standing, pest.hand]).toEqual(['removed', null]);
    expect([host.now.ballots.length, host.now.chat.length]).toEqual([1, 1]);

    const substitute = await room.join('Substitute', false);
    await host.commands((commands) => commands.handSeat(seat, substitute.signer.key));
    await substitute.declares({ vote: bob.seat });
    expect(bob.now.ballots.at(-1)).toEqual({ seat, vote: bob.seat });

    await host.commands((commands) => commands.again(0, false));
    const report = await audit(evidenceOf(bob.ledger, bob.ledger.record.rounds[0].table), GAMES);
    expect(report).toMatchObject({ status: 'verified', fault: null });
  });
});
