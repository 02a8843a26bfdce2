import { expect, test } from 'vitest';
import { draw } from '../../../src/engine/core';
import { GAME_IDS } from '../../../src/engine/games';
import { secondNight, Table } from '../../support/audit-games';
import { withSeededCrypto } from '../../support/chaos-crypto';
import { randomSetup } from '../../support/mafia-decks';
import { repeats } from '../../support/sample';

const UPSETS = {
  none: async () => undefined,
  handover: (table) => table.handSeat(table.dice.roll(table.round.holders.length)),
  abdication: (table) => table.handHosting(table.holder(1)),
  election: (table) => table.elect(table.holder(2)),
};

/** Nine games in ten are as short as games come, so that a thousand fit the time. */
const SHORT = { specials: { wolf: 3, fox: 0, beaver: 0, mole: 1 }, revealRoles: false };

const gameOf = (seed) => ['cabin', 'cabin', 'mafia', 'mafia'][seed % 100] ?? 'forest';
const isForest = (seed) => gameOf(seed) === 'forest';

async function honestGame(seed) {
  const table = new Table({ game: gameOf(seed), seed });
  const isShort = seed % 100 >= 10;
  const players = table.game.players.min + Number(!isShort && seed % 3 === 0);
  await table.seat(players, gameOf(seed) === 'mafia' ? randomSetup(table.dice, players) : isShort ? SHORT : undefined);
  await table.deal();
  // A first night with actions may end a small game.
  if (table.dice.roll(2) && table.round.table.setup.firstNight !== 'full') await table.playPhase();
  const upset = draw(table.dice, ['none', 'none', ...Object.keys(UPSETS)]);
  await UPSETS[upset](table);
  await table.playOut();
  return { table, upset, report: await table.audit() };
}

/** The rarer games come first, so that a sample has every kind. */
const SEEDS = [...Array(1000).keys()].sort((a, b) => isForest(a) - isForest(b)).slice(0, repeats(1000, 100));

test(
  `${SEEDS.length} honest games raise no alarm, across seat transfers and changes of host`,
  { timeout: 600_000 },
  async () => {
    const met = new Set();
    for (const seed of SEEDS) {
      const { table, upset, report } = await withSeededCrypto(`honest ${seed}`, () => honestGame(seed));
      const { phases } = table.round;
      expect({ seed, ...report, replay: report.replay.steps.length }).toMatchObject({
        seed,
        status: 'verified',
        fault: null,
        remarks: { none: [], handover: [{ kind: 'handover' }] }[upset] ?? [{ kind: 'new-host', times: 1 }],
        checked: { results: phases.length, declarations: phases.flatMap(({ receipts }) => receipts).length },
        replay: phases.length - 1,
      });
      met.add(`${report.game} ${upset}`);
    }
    expect([...met].sort()).toEqual(
      GAME_IDS.flatMap((game) => Object.keys(UPSETS).map((upset) => `${game} ${upset}`)).sort(),
    );
  },
);

test('the real tweetnacl and WebCrypto verify a game, and a rematch apart from it', async () => {
  const table = await (await (await new Table().seat(5)).deal()).playOut();
  const first = table.round;
  await table.boss.host.again(0, false);
  await (await table.deal()).playOut();
  expect([(await table.audit(first)).status, (await table.audit()).status]).toEqual(['verified', 'verified']);
  const { chain, others } = table.evidence(first);
  expect(new Set([...chain, ...others].map(({ round }) => round))).toEqual(new Set([0]));
});

const seeded = (title, story) => test(title, () => withSeededCrypto(title, story));

seeded('a game that the host never revealed says so', async () => {
  const table = await secondNight();
  expect(await table.audit()).toMatchObject({ status: 'unrevealed', fault: null, replay: null });
});

seeded('a game that was left halfway is checked as far as it went', async () => {
  const table = await secondNight();
  const { round } = table;
  await table.abandon();
  expect(await table.audit(round)).toMatchObject({
    status: 'verified',
    remarks: [{ kind: 'unfinished' }],
    checked: { results: 3 },
  });
});

seeded('a deal without someone’s nonce names them, and is not plainly verified', async () => {
  const table = await new Table().seat(5);
  const absent = table.members[3];
  await (await table.deal([absent])).playOut();
  const seats = [table.round.holders.findIndex(({ key }) => key === absent.key)];
  expect(await table.audit()).toMatchObject({ status: 'qualified', remarks: [{ kind: 'missing-nonce', seats }] });
});

seeded('a table given up once the nonces were open is not forgotten', async () => {
  const table = await new Table().seat(5);
  await table.boss.host.start();
  for (const { player } of table.members) await player.step();
  await table.boss.host.step();
  for (const { player } of table.members) await player.step();
  await table.boss.host.again(0, false);
  await (await table.deal()).playOut();
  expect(await table.audit()).toMatchObject({ status: 'qualified', remarks: [{ kind: 'redrawn', times: 1 }] });
});

seeded('a move that got no receipt is named, unless a later one of that seat’s got one', async () => {
  const table = await secondNight();
  const { wolves, hares, mole } = table;
  const held = [];
  async function delayed(seat, move) {
    const { device } = table.holder(seat);
    const { publish } = device;
    device.publish = async (envelopes) => held.push(...envelopes);
    await table.declare(seat, move);
    device.publish = publish;
  }
  await delayed(mole, { do: 'dig', on: hares[0] });
  await delayed(mole, { do: 'dig', on: hares[1] });
  await delayed(wolves[0], { do: 'eat', on: hares[0] });
  await table.declare(wolves[0], { do: 'eat', on: hares[1] });
  await table.close();
  table.ledger.add(held.toReversed());
  await table.playOut();
  expect(await table.audit()).toMatchObject({
    status: 'verified',
    remarks: [{ kind: 'unreceipted', phase: { kind: 'night', number: 2 }, seat: mole, move: { on: hares[1] } }],
  });
});

seeded('a player who signs with the wrong key can’t make an honest host look bad', async () => {
  const table = await secondNight();
  const { device } = table.holder(table.mole);
  const { signer } = device;
  device.signer = { ...table.add().device.signer, key: signer.key };
  await table.declare(table.mole, { do: 'dig', on: table.hares[0] });
  device.signer = signer;
  await table.duties();
  expect(table.phase.receipts).toHaveLength(1);
  expect((await (await table.playOut()).audit()).status).toBe('verified');
});
