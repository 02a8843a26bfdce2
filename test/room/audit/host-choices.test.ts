// What a host can choose without breaking a rule: which deal to keep, and which move to count when.
import { describe, expect } from 'vitest';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { readGameFile, writeGameFile } from '../../../src/room/codes/game-file';
import { language } from '../../../src/ui/locales/language';
import { seededTest as test } from '../../security/seeded';
import { loadAuditFormatters } from '../../../src/cli/audit-formatters';
import { formatReport } from '../../../src/ui/screens/audit/format-report';
import { dealt, forestAt } from '../../support/memory-room';

const inWords = async (report) => formatReport(report, await loadAuditFormatters(report.game));

const auditFile = async (evidence) => audit(await readGameFile(writeGameFile(evidence)), GAMES);

async function verdictOf(room) {
  await room.reunite();
  await room.host.endsPhases();
  return auditFile(room.phones[1].play.evidence());
}

describe('a deal that the host called off', () => {
  /** Plays one phase with a receipt in it, and deals again. */
  async function redeal(room) {
    await room.host.isReady();
    await room.endPhase();
    await room.host.commands((host) => host.again(room.host.view.round, true));
  }

  test('is in the verdict, however far it was played, until a game has had a winner', async () => {
    const room = await dealt(6);
    for (let times = 0; times < 3; times++) await redeal(room);
    expect(await verdictOf(room)).toMatchObject({ status: 'qualified', remarks: [{ kind: 'redrawn', times: 3 }] });
    await room.host.commands((host) => host.again(3, true));
    expect(await verdictOf(room)).toMatchObject({ status: 'verified', remarks: [] });
  });

  test('is shown to the players before the next, though they were never sent it as a game', async () => {
    const room = await dealt(6);
    const [host, guest] = room.phones;
    const seen = [];
    for (let times = 0; times < 2; times++) {
      host.online = false;
      await redeal(room);
      guest.receive(host.backup);
      seen.push([guest.view.stage.kind, guest.view.calledOff]);
      await room.reunite();
    }
    expect(seen).toEqual([
      ['dealing', 1],
      ['dealing', 2],
    ]);
  });

  test('can’t be cut out of a file without changing its mark', async () => {
    const room = await dealt(6);
    await redeal(room);
    await redeal(room);
    const whole = await verdictOf(room);
    const evidence = room.phones[2].play.evidence();
    const without = (rounds) => ({
      ...evidence,
      others: evidence.others.filter(({ round }) => !rounds.includes(round)),
    });
    const marks = [evidence, without([0]), without([0, 1])].map(
      async (one) => (await inWords(await auditFile(one))).mark,
    );
    const [onAnotherPhone, ...cut] = await Promise.all(marks);
    expect(onAnotherPhone).toBe((await inWords(whole)).mark);
    expect(new Set([onAnotherPhone, ...cut]).size).toBe(3);
  });
});

/** Makes each move a few seconds after the last while the host is away, and gives their entries. */
async function sent(room, moves) {
  room.host.online = false;
  const entries = [];
  for (const [phone, move] of moves) {
    room.time += 5000;
    await phone.declares(move);
    entries.push(
      [...phone.kept.values()].findLast(({ id }) => {
        const stated = phone.session.reader.declared(phone.ledger.record.rounds[0].phases.at(-1), phone.seat);
        return stated.some((one) => one.id === id && one.statement.says.move);
      }),
    );
  }
  return entries;
}

/** The host takes each batch by itself, and closes the phase. */
async function counted(room, batches) {
  for (const batch of batches) {
    room.host.insert(batch);
    await room.host.session.idle();
  }
  await room.endPhase();
}

describe('in a Cabin night', () => {
  /** The Exorcist expels the Blonde, which stops her only if she declares later. */
  async function night() {
    const setup = { baddies: 'plain', poltergeist: false, autoAction: false, revealRoles: false };
    const room = await dealt(14, { game: 'cabin', setup, hostPlays: false });
    const holder = (action) =>
      room.phones.slice(1).find(({ now }) => now.voices[0].menu.actions.some((one) => one.do === action));
    const [expeller, blonde] = [holder('expel'), holder('seduce')];
    const expel = { do: 'expel', on: blonde.seat };
    const entries = await sent(room, [
      [expeller, expel],
      [blonde, { do: 'seduce', on: expeller.seat }],
    ]);
    return { room, entries, about: { phase: { kind: 'night', number: 1 }, seat: expeller.seat, move: expel } };
  }

  test('a move that was ranked behind a later one, and so lost, is named in plain sight', async () => {
    const { room, entries, about } = await night();
    await counted(room, [[entries[1]], [entries[0]]]);
    const report = await verdictOf(room);
    expect(report.remarks).toEqual([{ kind: 'overtaken', ...about, changedOutcome: true }]);
    for (const [code, words] of [
      ['ru', /^Ночь 1\. .Guest \d+.: .+ Ход засчитан после тех/],
      ['en', /^Night 1\. .Guest \d+.: .+ It counted after moves that were made later\.$/],
    ]) {
      await language.choose(code);
      expect((await inWords(report)).decisive).toEqual([expect.stringMatching(words)]);
    }
    // A slow network does the very same.
    expect(report).toMatchObject({ status: 'verified', fault: null });
  });

  test('moves that waited in the mailbox together leave no trace, in whatever order they lay', async () => {
    const { room, entries } = await night();
    await counted(room, [entries.toReversed()]);
    const report = await verdictOf(room);
    expect([report.status, report.remarks, report.mark]).toEqual(['verified', [], report.id.slice(0, 8)]);
  });
});

describe('of a day’s ballots', () => {
  async function day(votes) {
    const room = await forestAt(1, { hostPlays: false });
    const voters = room.phones.slice(1);
    const entries = await sent(
      room,
      votes.map((vote, i) => [voters[i], { vote }]),
    );
    return { room, entries, voters };
  }
  const named = ({ remarks }) =>
    remarks.filter(({ changedOutcome }) => changedOutcome).map(({ kind, seat }) => [kind, seat]);

  test('one left out that would have tied the vote is named, and can’t be cut out of a file unnoticed', async () => {
    const { room, entries, voters } = await day([3, 4, 3, 4]);
    await counted(room, [entries.slice(1)]);
    const report = await verdictOf(room);
    expect(named(report)).toEqual([['unreceipted', voters[0].seat]]);
    const evidence = voters[1].play.evidence();
    const cut = await auditFile({ ...evidence, others: evidence.others.filter(({ id }) => id !== entries[0].id) });
    expect(cut.mark).not.toBe(report.mark);
  });

  test('two left out that matter only together are both named', async () => {
    const { room, entries, voters } = await day([3, 3, 4, 4]);
    await counted(room, [entries.slice(2)]);
    expect(named(await verdictOf(room))).toEqual(voters.slice(0, 2).map(({ seat }) => ['unreceipted', seat]));
  });

  test('those reversed or left out to no effect are not', async () => {
    const { room, entries } = await day([4, 4, 4, 4]);
    await counted(
      room,
      entries
        .slice(1)
        .reverse()
        .map((entry) => [entry]),
    );
    const report = await verdictOf(room);
    expect([named(report), report.remarks.length]).toEqual([[], 1]);
  });

  test('nor is one cast after an older host, which gives no times, had closed a Classic phase', async () => {
    const room = await dealt(8, { game: 'cabin', pace: { kind: 'classic', zone: 'UTC' } });
    room.host.online = false;
    await room.endPhase();
    await sent(room, [[room.phones[1], { vote: 'lock' }]]);
    await verdictOf(room);
    const evidence = room.phones[1].play.evidence();
    const chain = evidence.chain.map(({ opened, ...entry }) => entry);
    const report = await audit({ ...evidence, chain }, GAMES);
    expect([named(report), report.remarks.length]).toEqual([[], 1]);
  });

  test('nor is one cast after the day had closed', async () => {
    const { room, voters } = await day([]);
    await room.endPhase();
    await sent(room, [[voters[0], { vote: 4 }]]);
    const report = await verdictOf(room);
    expect([named(report), report.remarks.length]).toEqual([[], 1]);
  });
});
