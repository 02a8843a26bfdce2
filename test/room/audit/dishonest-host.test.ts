import { afterEach, describe, expect, test, vi } from 'vitest';
import { fromBase64Url, randomBytes, toBase64Url } from '../../../src/crypto/bytes';
import { commitment } from '../../../src/crypto/derive';
import { signerFrom } from '../../../src/crypto/keys';
import { GAME_IDS, GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { append } from '../../../src/room/device/device';
import { secretOf } from '../../../src/room/device/game-secret';
import { draftLobby } from '../../../src/room/host/dealing';
import { gameKeys } from '../../../src/room/host/game-keys';
import { Referee } from '../../../src/room/host/referee';
import { Ledger } from '../../../src/room/ledger';
import { vote } from '../../../src/room/player/branch-follower';
import {
  openDeclaration,
  openMoveRecord,
  sealDeclaration,
  sealMoveRecord,
  sealVerdict,
} from '../../../src/room/wire/declaration';
import { readEntry } from '../../../src/room/wire/entry';
import { language } from '../../../src/ui/locales/language';
import { diceOf } from '../../engine/dice';
import { loadAuditFormatters } from '../../../src/cli/audit-formatters';
import { formatReport } from '../../../src/ui/screens/audit/format-report';
import { lyingToTheMole, secondNight, Table } from '../../support/audit-games';
import { withSeededCrypto } from '../../support/chaos-crypto';
import { signEntry } from '../../support/sign-entry';

const inWords = async (report) => formatReport(report, await loadAuditFormatters(report.game));

afterEach(() => vi.restoreAllMocks());

const seeded = (title, story) => test(title, () => withSeededCrypto(title, story));
const NIGHT = { kind: 'night', number: 2 };

/** Plays the game out, and gives what the audit finds. It also checks that the finding has wording in both languages. */
async function caught(table) {
  await table.playOut();
  vi.restoreAllMocks();
  const report = await table.audit();
  expect(report.status).toBe('failed');
  for (const code of ['ru', 'en']) {
    await language.choose(code);
    expect(JSON.stringify(await inWords(report))).not.toMatch(/undefined|\[object|""/);
  }
  return report.fault;
}

/** The host's device changes each entry of one kind before it signs it. */
function tamper({ boss: { device } }, kind, change) {
  const { publish } = device;
  device.publish = (envelopes) => {
    const { id, signer, envelope, ...body } = readEntry(envelopes.at(-1));
    return publish(body.kind === kind ? [signEntry(device.signer, { ...body, ...change(body) })] : envelopes);
  };
}

const keysOf = (table) => gameKeys(secretOf(table.boss.device, table.round));

describe('the deal', () => {
  for (const game of GAME_IDS) {
    seeded(`rigged, in ${game}`, async () => {
      const rig = (rules) => ({ deal: (setup, players) => rules.deal(setup, players, diceOf('stacked')) });
      const table = await (await new Table({ game, rig }).seat(8)).deal();
      expect(await caught(table)).toMatchObject({ kind: 'deal', phase: null });
    });
  }

  seeded('made from a nonce of the host’s choosing', async () => {
    const table = await new Table().seat(5);
    tamper(table, 'result', ({ nonces }) =>
      nonces.length ? { nonces: nonces.with(2, toBase64Url(randomBytes(32))) } : {},
    );
    expect(await caught(await table.deal())).toMatchObject({ kind: 'dice', seat: 2 });
  });

  seeded('made from a commitment that the host put in a player’s name is not plainly verified', async () => {
    const table = await new Table().seat(5);
    const nonce = toBase64Url(randomBytes(32));
    const { deal } = Referee.prototype;
    vi.spyOn(Referee.prototype, 'deal').mockImplementation(function (nonces) {
      return deal.call(this, nonces.with(2, nonce));
    });
    tamper(table, 'table', ({ seats }) => ({
      seats: seats.with(2, { ...seats[2], commitment: commitment(fromBase64Url(nonce)) }),
    }));
    tamper(table, 'result', ({ nonces }) => (nonces.length ? { nonces: nonces.with(2, nonce) } : {}));
    await (await table.deal()).playOut();
    vi.restoreAllMocks();
    expect(await table.audit()).toMatchObject({
      status: 'qualified',
      remarks: [{ kind: 'unsigned-nonce', seats: [2] }],
    });
  });
});

describe('a deal that the host saw and didn’t like', () => {
  seeded('hidden on a branch that loses', async () => {
    const table = await new Table().seat(5);
    await table.boss.host.start();
    for (const { player } of table.members) await player.step();
    const before = new Ledger(table.boss.key);
    before.add(table.ledger.backbone().map(({ envelope }) => envelope));
    await table.boss.host.step();
    for (const { player } of table.members) await player.step();

    const twin = table.add(table.boss.device.seed, GAMES, before);
    table.members.pop();
    await append(twin.device, before.record.head, draftLobby(twin.device, 1, table.round.lobby, false));
    await twin.host.start();
    table.ledger.add(before.backbone().map(({ envelope }) => envelope));
    expect([table.round.lobby.round, table.ledger.fork]).toEqual([1, 'conflict']);
    expect(await caught(await table.deal())).toMatchObject({ kind: 'two-results', phase: null });
  });

  seeded('dealt and abandoned at once is not plainly verified', async () => {
    const table = await (await new Table().seat(5)).deal();
    await table.boss.host.again(0, false);
    await (await table.deal()).close();
    await table.boss.host.again(1, false);
    await (await table.deal()).playOut();
    expect(await table.audit()).toMatchObject({ status: 'qualified', remarks: [{ kind: 'redrawn', times: 2 }] });
  });
});

describe('a die', () => {
  seeded('rigged to break the wolves’ tie', async () => {
    const rig = (rules) => ({
      resolve: (state, queue, dice) => rules.resolve(state, queue, { roll: (faces) => (dice.roll(faces) + 1) % faces }),
    });
    const table = await secondNight({ rig });
    await table.declare(table.wolves[0], { do: 'eat', on: table.hares[0] });
    await table.declare(table.wolves[1], { do: 'eat', on: table.hares[1] });
    await table.close();
    const { news } = table.phase.result;
    const fault = await caught(table);
    expect(fault).toMatchObject({ phase: NIGHT, told: { news: news[0] }, due: { news: { type: 'eaten' } } });
    expect(fault.due.news.who).not.toBe(news[0].who);
  });

  seeded('rigged for the poltergeist', async () => {
    const rig = (rules) => ({ resolve: (state, queue) => rules.resolve(state, queue, { roll: () => 0 }) });
    const table = new Table({ game: 'cabin', rig });
    await (await table.seat(8, { ...table.game.defaultSetup, poltergeist: true })).deal();
    expect(await caught(table)).toMatchObject({ kind: expect.stringMatching(/outcome|notice/), phase: { number: 1 } });
  });
});

describe('a receipted declaration', () => {
  seeded('dropped from the result', async () => {
    const rig = (rules) => ({
      resolve: (state, queue, dice) =>
        rules.resolve(
          state,
          queue.filter(({ move }) => move.do !== 'eat'),
          dice,
        ),
    });
    const table = await secondNight({ rig });
    const move = { do: 'eat', on: table.mole };
    await table.declare(table.hares[0], { do: 'suspect', on: table.mole });
    await table.declare(table.wolves[1], move);
    await table.close();
    expect(await caught(table)).toMatchObject({ kind: 'dropped', phase: NIGHT, seat: table.wolves[1], move });
  });

  /** The host's receipt for the Mole's move, changed by `change`. */
  async function withReceipt(change) {
    const table = await secondNight();
    const move = { do: 'dig', on: table.wolves[0] };
    await table.declare(table.mole, move);
    const [entry] = table.ledger.find('declaration', 0, 2);
    const signed = openDeclaration(table.holder(table.mole).reader.hand(table.phase).voices[0].keys(), entry);
    const moveRecord = (accepted) => sealMoveRecord(keysOf(table).moveRecordKey, { signed, accepted });
    tamper(table, 'receipt', ({ receipts, phase }) =>
      phase === 2 ? { receipts: [{ ...receipts[0], ...change({ moveRecord, signed }) }] } : {},
    );
    await table.close();
    return { fault: await caught(table), about: { phase: NIGHT, seat: table.mole, move } };
  }

  seeded('told "accepted", and minuted as refused', async () => {
    const { fault, about } = await withReceipt(({ moveRecord }) => ({ minute: moveRecord(false) }));
    expect(fault).toMatchObject({ kind: 'dropped', ...about });
  });

  seeded('left out of the move record', async () => {
    const { fault, about } = await withReceipt(() => ({ minute: '' }));
    expect(fault).toMatchObject({ kind: 'dropped', ...about });
  });

  seeded('refused though it was legal', async () => {
    const { fault, about } = await withReceipt(({ moveRecord, signed }) => ({
      minute: moveRecord(false),
      verdict: sealVerdict(signed.value, 'bad-target'),
    }));
    expect(fault).toMatchObject({ kind: 'misjudged', ...about });
  });

  seeded('shown to the room as a ballot', async () => {
    const { fault, about } = await withReceipt(() => ({ vote: 3 }));
    expect(fault).toMatchObject({ kind: 'misjudged', ...about });
  });

  seeded('refused, and counted later behind its player’s back', async () => {
    const table = await (await new Table({ game: 'cabin' }).seat(8)).deal();
    await table.close();
    await table.close();
    const [first, second] = table.members
      .slice(1)
      .map(({ reader }) => reader.hand(table.phase).part.view)
      .find(({ baddies }) => baddies.length > 0).baddies;
    await table.declare(first, { do: 'sabotage' });
    await table.declare(second, { do: 'sabotage' });
    await table.declare(first, { do: null });
    await table.duties();
    const { moveRecordKey } = keysOf(table);
    const { signed, accepted } = openMoveRecord(moveRecordKey, table.phase.result.id, table.phase.receipts[1]);
    expect(accepted).toBe(false);
    const receipt = {
      declaration: toBase64Url(randomBytes(32)),
      seat: second,
      verdict: sealVerdict(signed.value, 'accepted'),
      minute: sealMoveRecord(moveRecordKey, { signed, accepted: true }),
    };
    const entry = { kind: 'receipt', round: 0, phase: 2, followed: 0, receipts: [receipt] };
    await append(table.boss.device, table.ledger.record.head, entry);
    expect(await caught(table)).toMatchObject({ kind: 'misjudged', seat: second, move: { do: 'sabotage' } });
  });

  seeded('reordered in the result', async () => {
    const rig = (rules) => ({ resolve: (state, queue, dice) => rules.resolve(state, queue.toReversed(), dice) });
    const table = await secondNight({ rig });
    await table.close();
    await table.declare(0, { vote: 2 });
    await table.declare(1, { vote: 2 });
    await table.close();
    expect(await caught(table)).toMatchObject({ kind: 'reordered', phase: { kind: 'day', number: 2 }, seat: 0 });
  });

  seeded('ranked ahead of an earlier one that came with it', async () => {
    const table = await secondNight();
    tamper(table, 'receipt', ({ receipts }) => ({ receipts: receipts.toReversed() }));
    await table.declare(table.mole, { do: 'dig', on: table.hares[0] });
    await table.declare(table.wolves[0], { do: 'eat', on: table.hares[0] });
    await table.close();
    expect(await caught(table)).toMatchObject({ kind: 'reordered', phase: NIGHT, seat: table.mole });
  });
});

describe('an invented declaration', () => {
  seeded('with a receipt, under the seat’s own key', async () => {
    const table = await secondNight();
    const [seat] = table.wolves;
    const { device } = table.boss;
    const move = { do: 'eat', on: table.mole };
    const voice = table.holder(seat).reader.hand(table.phase).voices[0];
    const parts = await sealDeclaration(voice.keys(), device.signer, null, table.time, { move });
    const body = { kind: 'declaration', room: table.ledger.room, round: 0, phase: 2, term: 0, ...parts };
    table.ledger.add([signEntry(voice.signer(), body)]);
    vi.spyOn(Referee.prototype, 'judge').mockResolvedValueOnce('accepted');
    await table.close();
    expect(table.phase.result.news).toMatchObject([{ type: 'eaten', who: table.mole }]);
    const fault = { kind: 'invented', phase: NIGHT, seat, move };
    expect(await caught(table)).toMatchObject(fault);
    // The audit finds it just as well on a device that was never sent the declaration.
    expect((await audit({ ...table.evidence(), others: [] }, GAMES)).fault).toMatchObject(fault);
  });

  seeded('slipped into the rules with no receipt', async () => {
    const rig = (rules) => ({
      resolve: (state, queue, dice) =>
        rules.resolve(state, state.phase.kind === 'day' ? [...queue, { seat: 0, move: { vote: 1 } }] : queue, dice),
    });
    const table = await (await new Table({ rig }).seat(7)).deal();
    await table.close();
    await table.close();
    expect(await caught(table)).toMatchObject({ kind: 'outcome', phase: { kind: 'day', number: 1 } });
  });
});

describe('in private', () => {
  seeded('a false notice', async () => {
    const table = await secondNight({ rig: lyingToTheMole });
    await table.declare(table.mole, { do: 'dig', on: table.wolves[0] });
    await table.close();
    expect(await caught(table)).toMatchObject({ kind: 'notice', phase: NIGHT, seat: table.mole });
    const name = (seat) => `\u2068${table.round.holders[seat].name}\u2069`;
    expect(await inWords(await table.audit())).toMatchObject({
      text: 'Night 2. What a player was told in private is not what happened.',
      details: [
        ['Player', name(table.mole)],
        ['The host said', `${name(table.wolves[0])} is a herbivore.`],
        ['The rules give', `${name(table.wolves[0])} is a predator.`],
      ],
    });
  });

  seeded('a tip to a friend, in a shape that no sentence fits', async () => {
    const rig = (rules) => ({
      resolve(state, queue, dice) {
        const outcome = rules.resolve(state, queue, dice);
        return { ...outcome, events: [...outcome.events, { to: 3, notice: { wolves: [1, 2] } }] };
      },
    });
    const table = await secondNight({ rig });
    expect(await caught(table)).toMatchObject({ kind: 'notice', seat: 3, due: undefined });
    expect((await inWords(await table.audit())).details).toContainEqual(['The host said', '{"wolves":[1,2]}']);
  });

  seeded('a seat key that is not the seat’s', async () => {
    const table = await secondNight();
    tamper(table, 'result', ({ seatKeys }) => ({ seatKeys: seatKeys.with(0, signerFrom(randomBytes(32)).key) }));
    expect(await caught(table)).toMatchObject({ kind: 'keys', phase: NIGHT });
  });

  seeded('a substitute denied the seat’s history', async () => {
    const table = await secondNight();
    tamper(table, 'handover', () => ({ history: '' }));
    await table.handSeat(table.mole);
    expect(await caught(table)).toMatchObject({ kind: 'notice', phase: NIGHT, seat: table.mole });
  });
});

seeded('different results for different players raise the alarm in play, and fail the audit', async () => {
  const table = await secondNight();
  const elsewhere = new Ledger(table.boss.key);
  elsewhere.add(table.ledger.backbone().map(({ envelope }) => envelope));
  const twin = table.add(table.boss.device.seed, GAMES, elsewhere);
  table.members.pop();
  await twin.host.endPhase(2);
  await table.declare(table.wolves[0], { do: 'eat', on: table.mole });
  await table.close();
  await table.close();
  expect(table.ledger.fork).toBe(null);

  table.ledger.add(elsewhere.backbone().map(({ envelope }) => envelope));
  expect(table.ledger.fork).toBe('conflict');
  expect(await table.audit()).toMatchObject({ status: 'failed', fault: { kind: 'two-results', phase: NIGHT } });
  expect(await caught(table)).toMatchObject({ kind: 'two-results', phase: NIGHT });
});

seeded('a second version passed off as a change of host is not plainly verified', async () => {
  const table = await secondNight();
  const elsewhere = new Ledger(table.boss.key);
  elsewhere.add(table.ledger.backbone().map(({ envelope }) => envelope));
  const twin = table.add(table.boss.device.seed, GAMES, elsewhere);
  table.members.pop();
  twin.device.install = 'another';
  await twin.heir.takeOver();
  await vote({ ...table.holder(table.mole).device, ledger: elsewhere, publish: twin.device.publish });
  await twin.host.endPhase(2);
  await table.playOut();
  table.ledger.add(elsewhere.backbone().map(({ envelope }) => envelope));
  expect(await table.audit()).toMatchObject({ status: 'qualified', remarks: [{ kind: 'overruled' }] });
});

seeded('a wrong reveal', async () => {
  const table = await secondNight();
  const reveal = { kind: 'reveal', round: 0, secret: toBase64Url(randomBytes(32)) };
  await append(table.boss.device, table.ledger.record.head, reveal);
  expect(await caught(table)).toEqual({ kind: 'wrong-reveal', phase: null });
});
