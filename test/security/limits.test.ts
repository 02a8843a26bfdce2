import { describe, expect, onTestFinished, vi } from 'vitest';
import { randomBytes } from '../../src/crypto/bytes';
import { shuffle } from '../../src/engine/core';
import { answerTo, parcelForHost } from '../../src/room/codes/manual-transfer';
import { openParcel } from '../../src/room/codes/parcel';
import { admitAll } from '../../src/room/log/admission';
import { Ledger } from '../../src/room/ledger';
import { BUDGETS, LIMITS } from '../../src/room/wire/limits';
import { extend } from '../../src/room/record/record';
import { sealDeclaration } from '../../src/room/wire/declaration';
import { createIntake } from '../../src/sync/doc/intake';
import { createStore } from '../../src/sync/doc/store';
import { PendingEntries } from '../../src/sync/doc/pending-entries';
import { LIMITS as SYNC } from '../../src/sync/limits';
import { HEARTBEAT_INTERVAL } from '../../src/sync/mesh/neighbour';
import { secondNight, Table } from '../support/audit-games';
import { forestAt, lobby } from '../support/memory-room';
import { entries, entry, forged } from '../sync/support/entries';
import { connect, device } from '../sync/support/wires';
import { signEntry } from '../support/sign-entry';
import { seededTest as test, times } from './seeded';

vi.mock('../../src/room/record/record', { spy: true });

const envelopesOf = ({ byId }) => [...byId.values()].map(({ envelope }) => envelope);
const weight = (envelopes) => envelopes.reduce((sum, { bytes }) => sum + Math.max(bytes.length, BUDGETS.minBytes), 0);

/** Gives a ledger what its admission lets in, and tells how many that was. */
function offer(ledger, envelopes) {
  let taken = 0;
  admitAll(ledger.admission, envelopes, (batch) => ((taken += batch.length), ledger.add(batch)));
  return taken;
}

test('a ten-day Cabin of sixteen, with talk and decoys, reaches a newcomer whole in any order, and the room holds twenty', async () => {
  const setup = { baddies: 'roles', poltergeist: false, autoAction: false, revealRoles: false };
  const table = await (await new Table({ game: 'cabin' }).seat(16, setup)).deal();
  const players = table.members.slice(1);
  while (table.phase && table.round.phases.length <= 30) {
    const { turn } = table.phase.result;
    // Every phone is awake, and every phase lasts until its deadline.
    for (const { player, reader } of players) {
      const [{ seat, menu }] = reader.hand(table.phase).voices;
      if (menu.ballot.length > 0) await player.declare(table.phase.result.phase, seat, { vote: null });
    }
    for (; table.time < table.phase.result.deadline; table.time += 30_000)
      for (const { player } of players) while (await player.step());
    for (const { player, reader } of players) {
      const { seat } = reader.hand(table.phase);
      for (let i = 0; i < 5 && turn.speakers.includes(seat); i++)
        await player.say(seat, 'Кто ходил вчера в гараж? '.repeat(i + 1));
    }
    await table.close();
  }
  expect(table.round.phases.length).toBeGreaterThanOrEqual(30);

  const all = envelopesOf(table.ledger);
  const [ledger, store] = [new Ledger(table.boss.key), createStore()];
  store.onEntries((some) => ledger.add(some));
  const intake = createIntake(store, ledger.admission);
  const mixed = shuffle(table.dice, all);
  for (let at = 0; at < mixed.length; at += SYNC.batchEntries)
    await intake.take(mixed.slice(at, at + SYNC.batchEntries));
  expect(store.size().entries).toBe(all.length);

  const ofKind = (kind) => all.filter(({ id }) => ledger.get(id).kind === kind);
  const shares = [
    weight(ofKind('chat')) / BUDGETS.chatBytes,
    weight(ofKind('chat')) / players.length / BUDGETS.chatBytesEach,
    weight(all) / SYNC.roomBytes,
  ];
  expect(Math.max(...shares)).toBeLessThan(1 / 20);
  for (const kind of ['chat', 'note', 'declaration']) expect(ofKind(kind).length).toBeGreaterThan(500);
  expect(ofKind('note').length).toBeLessThan(BUDGETS.notesInGame / 30);
});

test('a seat that floods every phase runs out of chat for the game, but not of moves, and nobody else does', async () => {
  const table = await secondNight();
  const [pest, other] = table.hares;
  const text = '語'.repeat(LIMITS.chatLength);
  // A change of hands replaces every key, as a new phase would.
  for (let taken = LIMITS.chatLines; taken === LIMITS.chatLines;) {
    const signer = table.holder(pest).reader.hand(table.phase).voices[0].signer();
    const body = { kind: 'chat', room: table.ledger.room, round: 0, phase: 2, text };
    taken = offer(
      table.ledger,
      times(LIMITS.chatLines, (order) => signEntry(signer, { ...body, order })),
    );
    if (taken === LIMITS.chatLines) await table.handSeat(table.mole);
  }
  const spent = weight(table.ledger.find('chat', 0, 2).map(({ envelope }) => envelope));
  expect(BUDGETS.chatBytesEach - spent).toSatisfy((left) => left >= 0 && left < LIMITS.playerEntryBytes);
  await table.close();
  await expect(table.holder(pest).player.say(pest, text)).rejects.toThrow('too-many');
  await table.holder(other).player.say(other, text);
  await table.declare(pest, { vote: other });
  expect(table.ledger.admission.judge(table.ledger.find('declaration', 0, 3)[0].envelope)).toBe('now');
});

test('more declarations at once than one receipt can hold are all answered before the phase closes', async () => {
  const table = await secondNight();
  const { phase } = table;
  for (const seat of table.hares.slice(0, 2)) {
    const { device, reader } = table.holder(seat);
    const [voice] = reader.hand(phase).voices;
    const body = { kind: 'declaration', room: table.ledger.room, round: 0, phase: 2, term: 0 };
    const parts = (at) => sealDeclaration(voice.keys(), device.signer, null, at, { decoy: true });
    offer(
      table.ledger,
      await Promise.all(
        times(LIMITS.declarations, async (at) => signEntry(voice.signer(), { ...body, ...(await parts(at)) })),
      ),
    );
  }
  await table.declare(table.mole, { do: 'dig', on: table.wolves[0] });
  await table.close();
  const receipts = table.ledger.trunk().filter(({ kind }) => kind === 'receipt');
  expect(receipts.map((one) => one.receipts.length)).toEqual([
    LIMITS.receipts,
    2 * LIMITS.declarations + 1 - LIMITS.receipts,
  ]);
  expect(receipts[0].envelope.bytes.length).toBeLessThan(LIMITS.hostEntryBytes / 2);
  expect(table.holder(table.mole).reader.hand(table.phase).part.notices).toHaveLength(1);
});

describe('the chain', () => {
  async function longChain() {
    const table = await secondNight();
    const former = table.boss;
    for (let i = 0; i < 100; i++) await former.host.extend(2, 1000);
    await table.handHosting(table.holder(0));
    return { table, former, ids: [...table.ledger.record.chain] };
  }

  test('is not worked out again for a member’s endorsements, nor for entries after a fork', async () => {
    const { table, former, ids } = await longChain();
    const { room } = table.ledger;
    offer(table.ledger, [
      signEntry(former.device.signer, { kind: 'timer', room, round: 0, prev: ids[50], phase: 2, timer: { paused: 1 } }),
    ]);
    expect(table.ledger.branches()).toHaveLength(1);
    extend.mockClear();
    for (let i = 0; i < 20; i++) {
      await table.holder(1).heir.endorse(table.holder(1).key);
      await table.boss.host.extend(2, 1000);
    }
    expect(extend).toHaveBeenCalledTimes(20);
  });

  test('takes only so many forks and bytes from a former host, and the present one goes on', async () => {
    const { table, former, ids } = await longChain();
    const sign = (body) => signEntry(former.device.signer, { room: table.ledger.room, round: 0, ...body });
    const forks = ids.slice(-101, -1).map((prev) => sign({ kind: 'timer', prev, phase: 2, timer: { paused: 1 } }));
    const { lobby: terms } = table.round;
    const orphans = times(20, (i) =>
      sign({ ...terms, prev: forks[i].signer.replace(/^../, String(i + 10)), setup: 'x'.repeat(990_000) }),
    );
    expect([offer(table.ledger, forks), offer(table.ledger, orphans)]).toEqual([BUDGETS.forks, 16]);
    await table.close();
    expect(table.ledger.admission.judge(table.phase.result.envelope)).toBe('now');
    expect(table.phase.result.phase).toBe(3);
  });
});

test('entries that wait take bounded memory, and a spoilt copy doesn’t stand in for the true one', () => {
  const waiting = new PendingEntries(100_000);
  for (const size of [1, 1000, 60_000]) {
    waiting.add(entries(200, size));
    expect(waiting.bytes).toBeLessThanOrEqual(100_000);
  }
  const genuine = entry();
  waiting.add([forged(genuine), genuine, genuine]);
  expect(waiting.takeOut(({ id }) => id === genuine.id)).toEqual([forged(genuine), genuine]);
  expect(waiting.hasOverflowed).toBe(true);
});

describe('a key rotation', () => {
  test('on a branch that loses is undone, so that the room doesn’t split', async () => {
    const room = await forestAt(1, { hostPlays: false });
    const [host, follower, successor, ...others] = room.phones;
    for (const phone of [successor, ...others]) phone.online = false;
    await host.commands((commands) => commands.remove(successor.key));
    // As its room store would have it after a reload.
    follower.secrets = [follower.view.access.secret, room.firstSecret];
    await follower.restart();
    expect(follower.view.access.secret).not.toEqual(room.firstSecret);

    for (const phone of room.phones) phone.online = ![host, follower].includes(phone);
    for (const phone of [successor, ...others]) await phone.inherits((one) => one.endorse(successor.key));
    await successor.inherits((one) => one.takeOver());
    for (const phone of room.phones) phone.online = true;
    await room.settle();
    for (const { view } of room.phones)
      expect(view.access).toMatchObject({ secret: room.firstSecret, isOutdated: false });
  });

  test('doesn’t make a newer link look old to a phone that holds only the start of the chain', async () => {
    const room = await lobby(3);
    await room.host.commands((host) => host.remove(room.phones[1].key));
    const start = [...room.host.held.values()];
    await room.host.commands((host) => host.remove(room.phones[2].key));
    const newcomer = await room.add('Newcomer', randomBytes(32));
    newcomer.receive(start);
    expect(newcomer.view).toMatchObject({ standing: 'stranger', access: { secret: room.secret } });
  });

  test('reaches a member who goes by parcels, and no answer goes to the one removed', async () => {
    const room = await lobby(3);
    const [host, pest, offlinePlayer] = room.phones;
    pest.online = offlinePlayer.online = false;
    await host.commands((commands) => commands.remove(pest.key));
    const desk = ({ view, seed, ledger, held }) => ({
      ...view.access,
      view,
      seed,
      ledger,
      entries: [...held.values()],
      isShared: () => true,
    });
    async function answerFor(phone) {
      const { ask } = await openParcel(desk(host), parcelForHost(desk(phone)));
      return openParcel(desk(phone), answerTo(desk(host), ask));
    }
    expect(await answerFor(pest)).toBe('other-room');
    offlinePlayer.receive((await answerFor(offlinePlayer)).entries);
    expect(offlinePlayer.view.access.secret).toEqual(room.secret);
  });
});

test('a spoilt copy that is waiting delays the true entry, and doesn’t keep it out', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const genuine = entry();
  let version = 0;
  const admission = { judge: () => (version ? 'now' : 'later'), ration: (all) => all, version: () => version };
  const [honest, victim] = [device(), device({ admission })];
  honest.mesh.add([genuine]);
  await victim.intake.take([forged(genuine)]);
  connect(honest, victim);
  await vi.advanceTimersByTimeAsync(3 * HEARTBEAT_INTERVAL);
  expect(victim.ids()).toEqual([]);

  version++;
  const own = entry();
  for (const { store } of [honest, victim]) store.insert([own]);
  await vi.advanceTimersByTimeAsync(20 * HEARTBEAT_INTERVAL);
  expect(victim.store.get(genuine.id).bytes).toEqual(genuine.bytes);
});
