import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/room/wire/limits';
import { withSeededCrypto } from '../../support/chaos-crypto';
import { forestAt } from '../../support/memory-room';

const sizes = (entries) => new Set(entries.map(({ envelope }) => envelope.bytes.length));

test('declarations, receipts, notes and sealed parts each have one size, whoever makes them', async () => {
  const room = await forestAt(2);
  const { wolves, hares, mole } = room;
  await wolves[0].declares({ do: 'eat', on: mole.seat });
  await wolves[1].declares({ do: 'eat', on: wolves[0].seat });
  await mole.declares({ do: 'dig', on: wolves[0].seat });
  await hares[0].declares({ do: 'suspect', on: mole.seat });
  await wolves[0].does((player) => player.note('あ'.repeat(LIMITS.noteLength)));
  await wolves[1].does((player) => player.note('"'));
  await room.wait(30, 10);
  await room.endPhase();

  const { ledger } = hares[1];
  const { phases } = ledger.record.rounds[0];
  expect(sizes(ledger.find('declaration', 0, 2)).size).toBe(1);
  expect(sizes(ledger.find('note', 0, 2)).size).toBe(1);
  expect(new Set(ledger.find('note', 0, 2).map(({ signer }) => signer)).size).toBe(1);
  expect(new Set(phases[2].receipts.map((receipt) => JSON.stringify(receipt).length)).size).toBe(1);
  expect(new Set(phases.flatMap(({ result }) => result.sealed.map((part) => part.length))).size).toBe(1);
  expect(phases.at(-1).result.sealed).toHaveLength(5);
});

test('the longest move and the longest "ready" have that size too, and get their receipts', async () => {
  const room = await forestAt(2);
  const [wolf] = room.wolves;
  await wolf.declares({ do: 'x'.repeat(24), on: 63, to: 63, delta: -99, timer: -99, prefer: Array(20).fill(63) });
  await wolf.declares({ vote: 'x'.repeat(24) });
  await wolf.does((player) => player.setReady(2, wolf.seat, false));
  const declarations = room.host.ledger.find('declaration', 0, 2);
  expect(sizes(declarations).size).toBe(1);
  expect(room.host.ledger.record.rounds[0].phases[2].receipts.length).toBe(declarations.length);
  expect(wolf.now.voices[0].ready.last).toEqual({ value: false, progress: 'accepted' });
});

test('phones left alone send decoy declarations and notes, which change nothing', async () => {
  const room = await forestAt(2);
  await room.wait(30, 10);
  const { ledger } = room.host;
  const { result, receipts } = ledger.record.rounds[0].phases[2];
  expect(new Set(receipts.map(({ seat }) => seat)).size).toBe(5);
  for (const phone of room.phones) {
    expect(ledger.find('note', 0, result.phase).some(({ id }) => phone.kept.has(id))).toBe(true);
    expect(phone.now).toMatchObject({ notes: [], picks: [], voices: [{ action: { last: null } }] });
  }
});

/** How many declarations and notes the Mole has sent by the end of a long night. The seed fixes its plan of decoys. */
const sentAfter = (story) =>
  withSeededCrypto('one plan', async () => {
    const room = await forestAt(2);
    await room.host.commands((host) => host.pause(2, true));
    await story(room);
    await room.wait(2400, 60);
    const { kept, ledger } = room.mole;
    return ['declaration', 'note'].map((kind) => ledger.find(kind, 0, 2).filter(({ id }) => kept.has(id)).length);
  });

test('a real action or note takes the place of a decoy, and reloads add none', async () => {
  const idle = await sentAfter(async () => undefined);
  const busy = await sentAfter(async ({ mole, wolves }) => {
    await mole.declares({ do: 'dig', on: wolves[0].seat });
    await mole.does((player) => player.note('to myself'));
  });
  const reloaded = await sentAfter(async (room) => {
    for (let load = 0; load < 20; load++) {
      await room.mole.restart({ cache: load % 2 === 0 });
      await room.wait(36, 12);
    }
  });
  expect(Math.min(...idle)).toBeGreaterThan(0);
  expect([busy, reloaded]).toEqual([idle, idle]);
});

test('every result gives every seat a new key, and the departed get none of theirs', async () => {
  const room = await forestAt(1);
  await room.mole.declares({ vote: room.wolves[0].seat });
  await room.endPhase();
  const keys = room.host.ledger.record.rounds[0].phases.flatMap(({ result }) => result.seatKeys);
  expect(new Set(keys).size).toBe(15);
  expect(room.wolves[0].now).toMatchObject({ voices: [], inFaction: false });
  expect(room.wolves[1].now).toMatchObject({ voices: [{ seat: room.wolves[1].seat }], inFaction: true });
});
