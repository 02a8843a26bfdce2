import { describe, expect } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { send } from '../../src/room/device/device';
import { LIMITS } from '../../src/room/wire/limits';
import { sealNote } from '../../src/room/wire/note';
import { MASTER } from '../../src/room/wire/post';
import { seededTest as test } from '../security/seeded';
import { dealerLobby } from '../support/dealer-room';
import { lobby } from '../support/memory-room';

const setup = { specials: { wolf: 2, fox: 0, beaver: 0, mole: 1 }, revealRoles: false };
const texts = (lines) => lines.map(({ text }) => text);

/** A note is shown once its signature has been checked, which the first reading starts. */
async function read(phone) {
  void phone.play;
  await phone.room.settle();
  return phone.now;
}

/** Forest Fuss for six, run by the room's first host, at the start of the phase with this index. */
async function runBy(open, index) {
  const room = await open(6, { setup, hostPlays: false });
  const master = room.host;
  await master.does((player) => player.beMaster());
  await master.commands((host) => host.start());
  const players = room.phones.filter((phone) => phone.seat !== null);
  await master.endsPhases(index);
  const [wolves, hares] = [room.withRole('wolf'), room.withRole('hare')];
  return Object.assign(room, { master, players, wolves, hares, mole: room.withRole('mole')[0] });
}

test('the lobby tells everyone of a game master, who must be the organiser and have no seat', async () => {
  const room = await dealerLobby(5);
  const { organiser } = room;
  const [guest] = room.guests;
  await expect(guest.does((player) => player.beMaster())).rejects.toThrow('not-organiser');
  await organiser.does((player) => player.takePart(false));
  expect(guest.view.master).toBeNull();

  await organiser.does((player) => player.beMaster());
  await organiser.does((player) => player.join('Narrator', false));
  await organiser.does((player) => player.describe({ portrait: 'owl', about: '' }));
  const newcomer = await room.add('Newcomer');
  await room.settle();
  expect(newcomer.view.master).toEqual({ key: organiser.key, name: 'Narrator', isMe: false });
  expect(guest.view.stage.players).toBe(4);

  await organiser.commands((host) => host.appoint(guest.key));
  expect(guest.view.master).toBeNull();
  await guest.commands((host) => host.appoint(organiser.key));
  expect(guest.view.master?.key).toBe(organiser.key);
  await organiser.does((player) => player.takePart(true));
  expect(guest.view.master).toBeNull();
});

test('an organiser who only watches, or who asks after the deal, is given nothing', async () => {
  const room = await dealerLobby(5, { hostPlays: false });
  await room.organiser.commands((host) => host.start());
  await room.organiser.does((player) => player.beMaster());
  await room.organiser.endsPhases(1);
  expect(room.organiser.play).toMatchObject({ master: null, overview: null });
  await expect(room.organiser.does((player) => player.announce('Hear me'))).rejects.toThrow('silent');
  await expect(room.organiser.does((player) => player.announceNext('Hear me'))).rejects.toThrow('silent');
});

test('a room of format 1 has neither a game master nor characters, which its older apps would drop', async () => {
  const { host } = await lobby(2, { format: 1 });
  await expect(host.does((player) => player.beMaster())).rejects.toThrow('old-format');
  await expect(host.does((player) => player.describe({ portrait: 'owl', about: '' }))).rejects.toThrow('old-format');
});

describe.each([
  ['who hosts', lobby],
  ['with a dealer', dealerLobby],
])('a game master %s', (how, open) => {
  test(`${how} sees every role, standing move and note, also after a reload, and is named in the verdict`, async () => {
    const room = await runBy(open, 2);
    const { master, players, wolves, hares, mole } = room;
    expect(hares[0].play).toMatchObject({ master: { name: 'Host', isMe: false }, overview: null });
    await wolves[0].declares({ do: 'eat', on: mole.seat });
    await wolves[0].declares({ do: 'eat', on: hares[0].seat });
    await wolves[1].does((player) => player.note('agreed'));
    await hares[1].does((player) => player.note('my own diary'));
    await master.restart();

    const { seats } = master.play.overview;
    expect(seats.map(({ view }) => view)).toEqual(players.map(({ now }) => now.view));
    expect(seats.flatMap(({ action }) => action ?? [])).toEqual([{ do: 'eat', on: hares[0].seat }]);
    expect(texts((await read(master)).notes)).toEqual(['agreed']);

    await master.endsPhases(1);
    await hares[0].does((player) => player.write('dead', 'It was them'));
    expect(texts((await read(master)).dead)).toEqual(['It was them']);
    const { steps } = master.play.overview.replay;
    for (const wolf of wolves) {
      for (const voter of players) if (voter.now.voices.length > 0) await voter.declares({ vote: wolf.seat });
      await master.endsPhases(2);
    }
    await master.endsPhases();
    const report = await audit(mole.play.evidence(), GAMES);
    expect(report.status).toBe('verified');
    expect(report.remarks).toContainEqual({ kind: 'master', name: 'Host' });
    expect(steps).toEqual(report.replay.steps.slice(0, 3));
  });

  test(`${how} announces in a silent phase, and ahead for the next`, async () => {
    const room = await runBy(open, 0);
    const { master, mole } = room;
    await expect(mole.does((player) => player.say(mole.seat, 'Hello?'))).rejects.toThrow('silent');
    await master.does((player) => player.announce('Night falls.\n\nAll sleep.'));
    expect(mole.now.chat).toMatchObject([{ by: MASTER, text: 'Night falls.\n\nAll sleep.', mine: false }]);

    const longest = '森'.repeat(LIMITS.postLength);
    for (const text of ['A draft', 'Dawn.', longest]) await master.does((player) => player.announceNext(text));
    const [draft, dawn] = master.play.overview.scheduled;
    await master.does((player) => player.withdraw(draft.id));
    await master.does((player) => player.withdraw(draft.id));
    expect(texts(master.play.overview.scheduled)).toEqual(['Dawn.', longest]);

    // A dealer publishes them while the game master's phone is off.
    const host = room.dealer ?? master;
    await room.only(host, mole);
    await host.commands((controls) => controls.endPhase(0));
    expect(texts(mole.now.chat)).toEqual(['Dawn.', longest]);
    await room.reunite();
    await expect(master.does((player) => player.withdraw(dawn.id))).rejects.toThrow('announced');
    await master.endsPhases(1);
    expect([mole.now.chat, master.play.overview.scheduled]).toEqual([[], []]);
  });

  test(`${how} counts missed moves, warns in a thread, and replaces as many as are missing`, async () => {
    const room = await runBy(open, 1);
    const { master, players } = room;
    const [absent, steady, late] = room.hares;
    const of = (phone) => master.play.overview.seats[phone.seat];
    const before = of(absent).missed;
    await steady.isReady();
    await master.endsPhases(1);
    await late.isReady();
    expect(of(absent)).toMatchObject({ missed: before + 1, missedInARow: before + 1, lastSeen: null });
    expect(of(steady)).toMatchObject({ missed: before, missedInARow: 0, lastSeen: 1 });
    expect(of(late)).toMatchObject({ missed: before + 1, missedInARow: 0, lastSeen: 2 });

    const { seat } = absent;
    await master.does((player) => player.warn(seat));
    await absent.does((player) => player.write('master', 'Sorry, I can’t go on'));
    const thread = [
      { by: MASTER, with: seat, isWarning: true },
      { by: seat, with: seat, text: 'Sorry, I can’t go on' },
    ];
    expect((await read(absent)).threads).toMatchObject(thread);
    expect((await read(master)).threads).toMatchObject(thread);
    expect((await read(steady)).threads).toEqual([]);

    // Four of six seats would be a majority of the shares, which is nothing to someone who holds the secret.
    for (const place of [seat, ...players.map((one) => one.seat).filter((one) => one !== seat)].slice(0, 4)) {
      const substitute = await room.join(`Substitute ${place}`, false);
      await master.commands((host) => host.handSeat(place, substitute.key));
      expect(substitute.seat).toBe(place);
      expect((await read(substitute)).threads).toEqual([]);
    }
    expect(master.play.overview.seats[seat].missed).toBe(0);
    expect((await read(master)).threads).toHaveLength(2);

    const host = room.dealer ?? master;
    await expect(host.commands((controls) => controls.handSeat(seat, master.key))).rejects.toThrow('is-master');
  });
});

test('what a game master wrote offline appears in the phase that they come back to', async () => {
  const room = await runBy(dealerLobby, 0);
  const { master, mole, dealer } = room;
  master.online = false;
  await master.does((player) => player.announce('Late news'));
  await master.does((player) => player.announceNext('Late dawn'));
  await master.does((player) => player.writeTo(mole.seat, 'Late word'));
  await dealer.commands((host) => host.endPhase(0));
  await room.reunite();
  expect(texts(mole.play.phases.flatMap(({ chat }) => chat))).toEqual(['Late news']);
  expect([texts(mole.now.chat), texts((await read(mole)).threads)]).toEqual([['Late news'], ['Late word']]);
  await master.endsPhases(1);
  expect(texts(mole.now.chat)).toEqual(['Late dawn']);
});

test('a late word to a player never reaches their substitute, and a withdrawal shows as unsent until it is sent', async () => {
  const room = await runBy(dealerLobby, 0);
  const { master, mole, dealer } = room;
  const substitute = await room.join('Substitute', false);
  await master.does((player) => player.announceNext('Dawn'));
  master.online = false;
  await master.does((player) => player.writeTo(mole.seat, 'Between us'));
  await master.does((player) => player.withdraw(master.play.overview.scheduled[0].id));
  expect(master.play.overview.scheduled).toMatchObject([{ text: 'Dawn', isLeaving: true }]);

  await dealer.commands((host) => host.handSeat(mole.seat, substitute.key));
  await room.reunite();
  expect([(await read(substitute)).threads, master.play.overview.scheduled]).toEqual([[], []]);

  // They came to watch, and now play. A new portrait doesn't undo that.
  await substitute.does((player) => player.describe({ portrait: 'owl', about: '' }));
  expect(master.view.members.at(-1)).toMatchObject({ name: 'Substitute', plays: true, character: { portrait: 'owl' } });
});

test('a player can’t pass for the game master in their thread, nor for another player, among the living or the dead', async () => {
  const room = await runBy(lobby, 1);
  const { master, mole } = room;
  const [forger] = room.hares;
  await mole.declares({ vote: forger.seat });
  await master.endsPhases(1);
  const { device, reader } = forger.session;
  const phase = forger.ledger.record.rounds[0].phases[2];
  const hand = reader.hand(phase);
  for (const { channel, readers } of hand.channels()) {
    for (const claims of [{ seat: forger.seat, master: 'says' }, { seat: mole.seat }, { seat: forger.seat }]) {
      const sealed = await sealNote(readers, phase.result.id, device.signer, { ...claims, order: 1, text: channel });
      await send(device, { kind: 'note', round: 0, phase: 2, sealed }, hand.noteSigner());
    }
  }
  await room.settle();
  const { threads, dead } = await read(master);
  expect([...threads, ...dead]).toMatchObject([
    { by: forger.seat, text: 'master' },
    { by: forger.seat, text: 'dead' },
  ]);
});

test('nobody else can announce, and no more than ten announcements wait', async () => {
  const room = await runBy(lobby, 0);
  const { master, mole } = room;
  const { device } = mole.session;
  await expect(send(device, { kind: 'chat', round: 0, phase: 0, order: 1, text: 'Hear me' })).rejects.toThrow();
  await expect(send(device, { kind: 'cue', round: 0, order: 1, sealed: '' })).rejects.toThrow();
  for (let i = 0; i < LIMITS.scheduled; i++) await master.does((player) => player.announceNext(`Part ${i}`));
  await expect(master.does((player) => player.announceNext('More'))).rejects.toThrow('too-many-scheduled');
});
