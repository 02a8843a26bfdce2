import { expect, test } from 'vitest';
import { secondNight } from '../../support/audit-games';

test.each([
  ['the phase closes', (table) => table.close()],
  ['the seats get new keys', (table, key) => table.boss.host.handSeat(table.hares[0], key)],
])('moves that come while the host is storing its last receipts are judged before %s', async (_, finish) => {
  const table = await secondNight();
  const { phase, ledger, mole, hares, boss } = table;
  const { key } = await table.join('Substitute');
  const onTheirWay = [];
  table.holder(mole).device.publish = async (envelopes) => onTheirWay.push(envelopes);
  for (const on of hares) await table.declare(mole, { do: 'dig', on });
  const sent = onTheirWay.map((envelopes) => envelopes.at(-1).id);
  expect(sent).toHaveLength(4);

  ledger.add(onTheirWay.shift());
  boss.device.publish = async (envelopes) => ledger.add([...(onTheirWay.shift() ?? []), ...envelopes]);
  await finish(table, key);
  expect(ledger.trunk().findLast(({ kind }) => kind !== 'roster').kind).toMatch(/result|handover/);
  expect(phase.receipts.map(({ declaration }) => declaration)).toEqual(sent);
});
