import { expect, test } from 'vitest';
import { secondNight } from '../support/audit-games';

test('moves that come while the host is storing its last receipts are judged before the phase closes', async () => {
  const table = await secondNight();
  const { phase, ledger, mole, hares, boss } = table;
  const onTheirWay = [];
  table.holder(mole).device.publish = async (envelopes) => onTheirWay.push(envelopes);
  for (const on of hares) await table.declare(mole, { do: 'dig', on });
  const sent = onTheirWay.map((envelopes) => envelopes.at(-1).id);
  expect(sent).toHaveLength(4);

  ledger.add(onTheirWay.shift());
  boss.device.publish = async (envelopes) => ledger.add([...(onTheirWay.shift() ?? []), ...envelopes]);
  await table.close();
  expect(table.phase).not.toBe(phase);
  expect(phase.receipts.map(({ declaration }) => declaration)).toEqual(sent);
});
