import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import * as Y from 'yjs';
import { randomBytes, toBase64Url } from '../../../src/crypto/bytes';
import { isAuthentic } from '../../../src/crypto/envelope';
import { IdTree } from '../../../src/sync/doc/id-tree';
import { createIntake } from '../../../src/sync/doc/intake';
import { createStore } from '../../../src/sync/doc/store';
import { clientFor, encodeUpdate, entriesIn, MAP_NAME } from '../../../src/sync/doc/updates';
import { LIMITS } from '../../../src/sync/limits';
import { entries, entry, forged, admissionFor, idsOf } from '../support/entries';

vi.mock('../../../src/crypto/envelope', { spy: true });

const storeOf = (list) => {
  const store = createStore();
  for (const each of list) store.insert([each]);
  return store;
};

describe('the document', () => {
  test('is the same, byte for byte, whoever inserted its entries and in whatever order', () => {
    const list = entries(100);
    const [one, other] = [storeOf(list), storeOf([...list.toReversed(), ...list])];
    expect(Y.encodeStateAsUpdate(one.doc)).toEqual(Y.encodeStateAsUpdate(other.doc));
    expect(one.tree.digest()).toBe(other.tree.digest());
    expect([...one.doc.getMap(MAP_NAME).keys()].sort()).toEqual(idsOf(list));
  });

  test('gives an entry the first 48 bits of its hash for a client id', () => {
    const id = toBase64Url(Uint8Array.from({ length: 32 }, (_, i) => i + 1));
    expect(clientFor(id, () => false)).toBe(0x010203040506);
  });

  test('keeps entries whose client ids collide, and its digest tells them apart', () => {
    const twins = entries(3).map((each) => ({ ...each, id: `AAAAAAAB${each.id.slice(8)}` }));
    const together = createStore();
    together.insert(twins);
    for (const { doc } of [together, storeOf(twins)]) expect(doc.getMap(MAP_NAME).size).toBe(3);

    const [one, other] = [storeOf([twins[0]]), storeOf([twins[1]])];
    expect(Y.encodeStateVector(one.doc)).toEqual(Y.encodeStateVector(other.doc));
    expect(one.tree.digest()).not.toBe(other.tree.digest());
  });

  test('reports each entry once, before `insert` returns, even after a listener throws', () => {
    const reportError = vi.fn();
    vi.stubGlobal('reportError', reportError);
    const store = createStore();
    const reported = [];
    store.onEntries(() => {
      throw new Error('A fault in the app');
    });
    store.onEntries((list) => reported.push(...list));
    const [a, b] = entries(2);
    store.insert([a, a]);
    store.insert([a, b]);
    expect(reported).toEqual([a, b]);
    expect(reportError).toHaveBeenCalledTimes(2);
  });
});

test('the id tree finds every id under its prefixes', () => {
  const ids = Array.from({ length: 6000 }, () => toBase64Url(randomBytes(32)));
  const tree = new IdTree();
  ids.forEach((id) => tree.add(id));
  for (const prefix of [0, 1, 2, 3, 8].map((length) => ids[0].slice(0, length))) {
    expect(tree.under(prefix).ids().sort()).toEqual(ids.filter((id) => id.startsWith(prefix)).sort());
  }
});

describe('a peer’s update', () => {
  test('can’t delete or overwrite an entry, or squat on the client id of one to come', async () => {
    const [held, coming, smuggled] = entries(3);
    const store = storeOf([held]);
    const hostile = new Y.Doc();
    Y.applyUpdate(hostile, encodeUpdate([held]));
    hostile.clientID = clientFor(coming.id, () => false);
    hostile.getMap(MAP_NAME).set(held.id, smuggled.bytes);
    hostile.getText('graffiti').insert(0, 'hello');

    await createIntake(store, admissionFor()).take(entriesIn(Y.encodeStateAsUpdate(hostile)));
    store.insert([coming]);
    expect(Y.encodeStateAsUpdate(store.doc)).toEqual(Y.encodeStateAsUpdate(storeOf([held, coming]).doc));
  });

  test('yields no entry above the size limit', () => {
    const overhead = entry(1).bytes.length - 1;
    const [largest, tooLarge] = [0, 1].map((extra) => entry(LIMITS.entryBytes - overhead + extra));
    expect(idsOf(entriesIn(encodeUpdate([largest, tooLarge])))).toEqual([largest.id]);
  });

  test('never throws, however it is mangled', () => {
    const update = encodeUpdate(entries(3, 4));
    const edits = fc.array(fc.tuple(fc.nat(update.length - 1), fc.nat(255)), { maxLength: 20 });
    const property = fc.property(edits, fc.nat(update.length), (changes, length) => {
      const mangled = update.slice();
      for (const [at, byte] of changes) mangled[at] = byte;
      for (const each of [mangled, mangled.slice(0, length)]) expect(entriesIn(each).length).toBeLessThan(4);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('the intake', () => {
  test('verifies an entry once, though many peers bring it at once and again later', async () => {
    const intake = createIntake(createStore(), admissionFor()).take;
    const copies = [entry(), forged(entry())];
    isAuthentic.mockClear();
    const fresh = await Promise.all([intake(copies), intake(copies), intake(copies)]);
    await intake(copies);
    expect(fresh.flat()).toEqual([copies[0]]);
    expect(isAuthentic).toHaveBeenCalledTimes(2);
  });

  test('takes the true entry after a copy with a bad signature', async () => {
    const intake = createIntake(createStore(), admissionFor()).take;
    const genuine = entry();
    expect(await intake([forged(genuine)])).toEqual([]);
    expect(await intake([genuine])).toEqual([genuine]);
  });

  test('spends no verifying on what the admission refuses or throws at', async () => {
    const [refused, puzzling, welcome] = entries(3);
    const intake = createIntake(
      createStore(),
      admissionFor((each) => (each === puzzling ? JSON.parse('?') : each === welcome)),
    ).take;
    isAuthentic.mockClear();
    expect(await intake([refused, puzzling, welcome])).toEqual([welcome]);
    expect(isAuthentic).toHaveBeenCalledTimes(1);
  });

  test('lets in a heap that waited for one entry a batch at a time, and all before it answers', async () => {
    const [store, key, heap] = [createStore(), entry(), entries(LIMITS.batchEntries + 1)];
    const judge = (each) => (each === key || store.has(key.id) ? 'now' : 'later');
    const { take } = createIntake(store, { ...admissionFor(), judge, version: () => Number(store.has(key.id)) });
    const arrivals = [];
    store.onEntries(({ length }) => arrivals.push(length));
    await take(heap);
    await take([key]);
    expect(arrivals).toEqual([1, LIMITS.batchEntries, 1]);
  });

  test.each([
    { roomEntries: 5, roomBytes: Infinity },
    { roomEntries: Infinity, roomBytes: 5 * entry().bytes.length },
  ])('stops at the room’s limits: %o', async (limits) => {
    const store = createStore();
    const intake = createIntake(store, admissionFor(), { ...LIMITS, ...limits }).take;
    await Promise.all([intake(entries(4)), intake(entries(4))]);
    expect(store.entries()).toHaveLength(5);
  });
});
