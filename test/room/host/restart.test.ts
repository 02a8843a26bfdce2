import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ledger } from '../../../src/room/ledger';
import { signerFrom } from '../../../src/crypto/keys';
import { forestAt } from '../../support/memory-room';
import { signEntry } from '../../support/sign-entry';

test('a host that loses its cache in mid-phase still counts what it accepted', async () => {
  const room = await forestAt(2, { hostPlays: false });
  await room.wolves[0].declares({ do: 'eat', on: room.mole.seat });
  room.host.online = false;
  await room.host.restart({ cache: false });
  await room.endPhase();
  expect(room.host.now.news).toEqual([{ type: 'eaten', who: room.mole.seat, role: null }]);
  expect(room.host.view.fork).toBeNull();
});

test('a host with a full disk publishes nothing, and goes on once there is room', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const full = (room.host.diskError = new Error('full'));
  await room.mole.declares({ vote: 0 });
  await expect(room.endPhase()).rejects.toBe(full);
  expect(room.host.session.trouble).toBe(full);
  expect(room.mole.now).toMatchObject({ index: 1, ballots: [], voices: [{ ballot: { last: { progress: 'sent' } } }] });

  room.host.diskError = null;
  await room.wait(1);
  expect(room.host.session.trouble).toBeNull();
  expect(room.mole.now.ballots).toHaveLength(1);
});

test('a move that cannot be stored is not sent', async () => {
  const room = await forestAt(1, { hostPlays: false });
  room.mole.diskError = new Error('full');
  await expect(room.mole.declares({ vote: 0 })).rejects.toThrow('full');
  await room.settle();
  expect(room.host.now.ballots).toEqual([]);
});

test('what a phone shows does not depend on the order in which entries came', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const [wolf, mate] = room.wolves;
  await room.mole.does((player) => player.say(room.mole.seat, 'hello'));
  await wolf.declares({ vote: room.hares[0].seat });
  await room.endPhase();
  await mate.declares({ do: 'eat', on: room.mole.seat });
  await mate.does((player) => player.note('him'));
  const shown = async () => {
    expect(wolf.now.index).toBe(2);
    await wolf.session.idle();
    return wolf.play.phases;
  };
  const expected = await shown();
  expect(expected[2]).toMatchObject({ picks: [{ seat: mate.seat }], notes: [{ text: 'him' }] });

  const all = [...wolf.held.values()];
  wolf.online = false;
  wolf.kept.clear();
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(all, { minLength: all.length }), async (order) => {
      await wolf.restart({ cache: false });
      for (const envelope of order) wolf.insert([envelope]);
      expect(await shown()).toEqual(expected);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('only the host’s key extends the chain, and only in its own room', async () => {
  const room = await forestAt(0);
  const { ledger } = room.host;
  const body = { kind: 'timer', room: ledger.room, round: 0, prev: ledger.record.head, phase: 0, timer: { paused: 1 } };
  const timerAfter = (envelope) => {
    ledger.add([envelope]);
    return ledger.record.rounds[0].phases[0].timer;
  };
  expect(timerAfter(signEntry(signerFrom(room.phones[1].seed), body))).toHaveProperty('deadline');
  expect(timerAfter(signEntry(signerFrom(room.host.seed), { ...body, room: 'another' }))).toHaveProperty('deadline');
  expect(timerAfter(signEntry(signerFrom(room.host.seed), body))).toEqual({ paused: 1 });
  expect(ledger.fork).toBeNull();
});

test('if the host signs two entries for one place, every device notices and follows the same one', async () => {
  const room = await forestAt(0);
  const { ledger, seed, held } = room.host;
  const base = { kind: 'timer', room: ledger.room, round: 0, prev: ledger.record.head, phase: 0 };
  const rivals = [1, 2].map((paused) => signEntry(signerFrom(seed), { ...base, timer: { paused } }));
  const [one, other] = [rivals, rivals.toReversed()].map((order) => {
    const copy = new Ledger(room.hostKey);
    for (const envelope of [...held.values(), ...order]) copy.add([envelope]);
    return copy;
  });
  expect([one.fork, other.fork, ledger.fork]).toEqual(['conflict', 'conflict', null]);
  expect(one.record.rounds[0].phases[0].timer).toHaveProperty('paused');
  expect(one.record).toEqual(other.record);
});
