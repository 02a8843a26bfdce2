import { expect, test } from 'vitest';
import { LIMITS } from '../../src/room/limits';
import { forestAt } from '../support/memory-room';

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

test('a real action takes the place of a decoy', async () => {
  const room = await forestAt(2);
  const [wolf] = room.wolves;
  const { result } = wolf.ledger.record.rounds[0].phases[2];
  const planned = wolf.session.player.cover.left(`${result.id}/${wolf.seat}`);
  await wolf.declares({ do: 'eat', on: room.mole.seat });
  await room.wait(30, 10);
  const sent = wolf.ledger.find('declaration', 0, 2).filter(({ signer }) => signer === result.seatKeys[wolf.seat]);
  expect(sent).toHaveLength(planned);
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
