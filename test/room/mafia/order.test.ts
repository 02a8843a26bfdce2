// The audit names a late or lost night move only if the night would have ended differently with it.
import { expect } from 'vitest';
import { seededTest as test } from '../../security/seeded';
import { Table } from '../../support/audit-games';

const roles = { mafioso: 2, escort: 1, doctor: 1, mayor: 1 };

/**
 * Plays a night's moves, signed five seconds apart. The first reaches the host last, or, if it is `lost`, after the
 * night. Gives what the audit says of it.
 */
async function remarksOn(movesOf, { lost = false } = {}) {
  const table = await (await new Table({ game: 'mafia' }).seat(6, { deck: { roles }, firstNight: 'full' })).deal();
  const [boss, thug, escort, doctor, mayor] = Object.keys(roles).flatMap((role) => table.seatsWith(role));
  const [first, ...rest] = movesOf({ boss, thug, escort, doctor, mayor });
  const declare = ([seat, action, on]) => table.declare(seat, { do: action, on });

  const { device } = table.holder(first[0]);
  const [{ publish }, held] = [device, []];
  device.publish = async (envelopes) => held.push(...envelopes);
  await declare(first);
  device.publish = publish;
  for (const move of rest) {
    table.time += 5000;
    await declare(move);
  }
  await table.duties();
  if (lost) await table.close();
  table.ledger.add(held);
  while (table.phase) await table.close();
  const { status, remarks } = await table.audit();
  expect(status).toBe('verified');
  return remarks.map(({ kind, changedOutcome = false }) => [kind, changedOutcome]);
}

const bothKill = ({ boss, thug, mayor }) => [boss, thug].map((seat) => [seat, 'kill', mayor]);

test('which of the Mafia named the victim first matters if one of them is blocked, and not otherwise', async () => {
  expect(await remarksOn(bothKill)).toEqual([]);
  expect(await remarksOn((at) => [...bothKill(at), [at.escort, 'block', at.boss]])).toEqual([['overtaken', true]]);
});

test('a lost block matters only if it would have stopped something', async () => {
  const blocking = (whom) => (at) => [[at.escort, 'block', at[whom]], ...bothKill(at)];
  expect(await remarksOn(blocking('doctor'), { lost: true })).toEqual([['unreceipted', false]]);
  expect(await remarksOn(blocking('boss'), { lost: true })).toEqual([['unreceipted', true]]);
});

test('a Doctor’s lost move matters even on a calm night, since it bars the same choice on the next', async () => {
  expect(await remarksOn((at) => [[at.doctor, 'protect', at.mayor]], { lost: true })).toEqual([['unreceipted', true]]);
});
