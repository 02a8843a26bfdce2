import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { signEntry } from '../../../src/room/wire/entry';
import { LIMITS } from '../../../src/room/wire/limits';
import { DEFAULT_NETWORK } from '../../../src/room/wire/network';
import { dealerLobby, dealtByDealer, offerToDeal } from '../../support/dealer-room';

const pendingOf = (phone) => phone.view.commands.pending.map(({ command }) => command.name);
/** Why the last command to be answered was refused, if it was. */
function refusalOf({ view: { commands }, ledger }) {
  return commands.refused?.id === ledger.record.lastAnswer.command ? commands.refused.problem : null;
}
const commandsOf = (phone) => phone.ledger.find('command').map(({ envelope }) => envelope);
const withDay = (seconds) => (terms) => ({
  ...terms,
  pace: { kind: 'live', seconds: { ...terms.pace.seconds, day: terms.pace.seconds.day + seconds } },
});

/** A command as a changed or newer app could sign it. */
function forged(phone, command, changes = {}) {
  const { room, record } = phone.ledger;
  const { appointment, answered: order } = record.organiser;
  const body = { kind: 'command', room, round: record.rounds.length - 1, appointment, order, command };
  return signEntry(phone.session.device.signer, { ...body, ...changes });
}

test('the organiser has every control of a host, and plays like anyone else', async () => {
  const room = await dealerLobby(5);
  const { organiser, guests, dealer } = room;
  const [guest, pest, lost] = guests;
  const command = async (run) => {
    await organiser.commands(run);
    expect(organiser.view.commands).toEqual({ pending: [], refused: null });
  };

  const { day } = guest.view.stage.terms.pace.seconds;
  await command((host) => host.configure(withDay(30)));
  expect(guest.view.stage.terms.pace.seconds.day).toBe(day + 30);
  await command((host) => host.lodge(['Bob', 'Cy'], true));
  await command((host) => host.renameLocalPlayer(guest.view.members.at(-1).key, 'Cyril'));
  await command((host) => host.remove(pest.key));
  expect(pest.view.standing).toBe('removed');
  await command((host) => host.setNetwork({ ...DEFAULT_NETWORK, relays: ['wss://relay.example'] }));
  expect(guest.view.network.relays).toEqual(['wss://relay.example']);

  await room.only(organiser, dealer, ...guests.filter((phone) => phone !== lost));
  await command((host) => host.start());
  expect(guest.view.stage).toMatchObject({ kind: 'dealing', awaited: [lost.key] });
  await command((host) => host.startAnyway());
  expect(guest.play.names).toEqual(['Host', 'Guest 1', 'Guest 3', 'Guest 4', 'Bob', 'Cyril']);
  expect(organiser.now.view.role).toBeDefined();

  const { deadline } = guest.now.timer;
  await command((host) => host.extend(0, 60_000));
  expect(guest.now.timer).toEqual({ deadline: deadline + 60_000 });
  await command((host) => host.pause(0, true));
  expect(guest.now.timer).toHaveProperty('paused');
  await command((host) => host.pause(0, false));
  await command((host) => host.endPhase(0));
  expect(guest.now.index).toBe(1);

  const substitute = await room.join('Substitute', false);
  await command((host) => host.handSeat(2, substitute.key));
  await command((host) => host.handSeatToBot(3, 'Di'));
  expect([substitute.seat, guest.play.bots]).toEqual([2, [3, 4, 5]]);

  await command((host) => host.again(0, false));
  expect(guest.view).toMatchObject({ round: 1, stage: { kind: 'lobby' }, abandoned: { round: 0 } });
});

test('commands wait for a dealer that is away, show as pending, and build on each other', async () => {
  const room = await dealerLobby(5);
  const { organiser, guests, dealer } = room;
  const { day } = organiser.view.stage.terms.pace.seconds;
  await room.only();
  for (const run of [(host) => host.configure(withDay(10)), (host) => host.configure(withDay(5))])
    await organiser.commands(run);
  for (let taps = 0; taps < 2; taps++) await organiser.commands((host) => host.start());
  await organiser.restart({ cache: false });
  expect(pendingOf(organiser)).toEqual(['configure', 'configure', 'start']);
  expect(organiser.view.commands.pending[0].isSent).toBe(false);
  expect(organiser.view.stage.terms.pace.seconds.day).toBe(day + 15);

  // A guest carries them, as a mailbox would.
  await room.only(organiser, guests[0]);
  expect(organiser.view.commands.pending[0].isSent).toBe(true);
  expect(guests[0].view.stage.terms.pace.seconds.day).toBe(day);
  await room.only(dealer, ...guests);
  expect(guests[0].view.stage).toMatchObject({ kind: 'dealing', terms: { pace: { seconds: { day: day + 15 } } } });
  await room.reunite();
  expect([pendingOf(organiser), organiser.view.stage.kind]).toEqual([[], 'play']);
});

test('commands run in the order in which they were given, whichever arrives first', async () => {
  const room = await dealtByDealer(5);
  const { organiser, dealer } = room;
  await room.only();
  await organiser.commands((host) => host.pause(0, true));
  await organiser.commands((host) => host.pause(0, false));
  const [pause, resume] = commandsOf(organiser).slice(-2);
  const { head } = dealer.ledger.record;
  dealer.receive([resume]);
  await room.settle();
  expect(dealer.ledger.record.head).toBe(head);
  dealer.receive([pause]);
  await room.settle();
  expect([dealer.ledger.record.organiser.answered, Object.keys(dealer.now.timer)]).toEqual([3, ['deadline']]);
});

test('once the organiser has asked to pass the part on, a command that would be void is refused at once', async () => {
  const room = await dealtByDealer(5);
  const { organiser, guests } = room;
  await room.only();
  for (let taps = 0; taps < 2; taps++) await organiser.commands((host) => host.appoint(guests[0].key));
  for (const run of [(host) => host.pause(0, true), (host) => host.appoint(guests[1].key)])
    await expect(organiser.commands(run)).rejects.toMatchObject({ problem: 'handing-over' });
  expect(pendingOf(organiser)).toEqual(['appoint']);
});

test('time added before a deadline counts, though the dealer reads it only afterwards', async () => {
  const room = await dealtByDealer(5, { game: 'forest' });
  const { organiser, dealer } = room;
  await room.only();
  await organiser.commands((host) => host.pause(0, true));
  await room.wait(600, 30);
  await room.reunite();
  await room.wait(15);
  expect([dealer.now.index, Object.keys(dealer.now.timer)]).toEqual([0, ['paused']]);
});

describe('a command runs once', () => {
  test('though it comes again to a dealer that has restarted, or in the next game', async () => {
    const room = await dealtByDealer(5);
    const { organiser, dealer } = room;
    await organiser.commands((host) => host.extend(0, 60_000));
    const { timer } = dealer.now;
    await dealer.restart({ cache: false });
    await room.settle();
    expect(dealer.now.timer).toEqual(timer);

    await organiser.endsPhases();
    const old = commandsOf(organiser);
    await organiser.commands((host) => host.again(0, true));
    expect(dealer.ledger.base.round).toBe(1);
    const { head } = dealer.ledger.record;
    await dealer.restart({ cache: false });
    dealer.insert(old);
    await room.settle();
    expect(dealer.ledger.record.head).toBe(head);

    await organiser.commands((host) => host.endPhase(0));
    expect(dealer.now.index).toBe(1);
  });

  const once = {
    'added time': [(host) => host.extend(0, 60_000), (before, now) => now.deadline - before.deadline === 60_000],
    'a new bot': [(host) => host.lodge(['Bob'], true), (before, now) => now.members - before.members === 1],
    'the end of a phase': [(host) => host.endPhase(0), (before, now) => now.index === 1],
  };
  test.each(Object.keys(once))('though the dealer dies before it has answered: %s', async (name) => {
    const [run, isOnce] = once[name];
    const room = await dealtByDealer(5);
    const { organiser, dealer } = room;
    const state = () => ({ ...dealer.now.timer, index: dealer.now.index, members: dealer.view.members.length });
    const before = state();
    Object.defineProperty(dealer, 'diskError', {
      configurable: true,
      get: () => (dealer.ledger.record.lastCommand === commandsOf(organiser).at(-1).id ? new Error('full') : null),
    });
    await organiser.commands(run);
    expect(pendingOf(organiser)).toHaveLength(1);

    delete dealer.diskError;
    await dealer.restart({ cache: false });
    await room.settle();
    expect(organiser.view.commands).toEqual({ pending: [], refused: null });
    expect(isOnce(before, state())).toBe(true);
  });

  test('and of two that the organiser’s two browsers gave one number, only one', async () => {
    const room = await dealtByDealer(5);
    const { organiser, dealer } = room;
    const laptop = await room.add('Laptop', organiser.seed, 'laptop');
    await room.settle();
    const { deadline } = dealer.now.timer;
    await room.only();
    await organiser.commands((host) => host.extend(0, 1000));
    await laptop.commands((host) => host.extend(0, 2000));
    await room.reunite();
    expect([1000, 2000]).toContain(dealer.now.timer.deadline - deadline);
    expect([pendingOf(organiser), pendingOf(laptop)]).toEqual([[], []]);
  });
});

test('a command that comes too late is refused with the reason, and holds up no later one', async () => {
  const room = await dealtByDealer(5);
  const { organiser, guests, dealer } = room;
  await room.only(dealer, ...guests);
  await organiser.commands((host) => host.endPhase(0));
  while (dealer.now.index === 0) await room.wait(30);
  await room.reunite();
  expect(organiser.view.commands.refused).toMatchObject({ command: { name: 'endPhase' }, problem: 'phase-over' });
  expect(dealer.now.index).toBe(1);

  await organiser.commands((host) => host.endPhase(1));
  expect([dealer.now.index, refusalOf(organiser)]).toEqual([2, null]);
  // The two might have been answered together, so the refusal is still there to be shown.
  expect(organiser.view.commands.refused.problem).toBe('phase-over');
});

test('a start that finds too few players is refused, and not dropped in silence', async () => {
  const room = await dealerLobby(5);
  const { organiser, guests } = room;
  await room.only();
  await organiser.commands((host) => host.remove(guests[0].key));
  await organiser.commands((host) => host.start());
  await room.reunite();
  expect([organiser.view.stage.kind, refusalOf(organiser)]).toEqual(['lobby', 'cannot-start']);
});

test('a command for one game is not applied to the same phase of the next', async () => {
  const room = await dealtByDealer(5);
  const { organiser, dealer } = room;
  await organiser.commands((host) => host.again(0, true));
  dealer.receive([await forged(organiser, { name: 'endPhase', phase: 0 }, { round: 0 })]);
  await room.settle();
  expect([dealer.view.round, dealer.now.index, refusalOf(organiser)]).toEqual([1, 0, 'phase-over']);
});

test('a dealer says when it is too old for a command', async () => {
  const room = await dealtByDealer(5);
  room.dealer.receive([await forged(room.organiser, { name: 'endPhase', phase: 0, quietly: true })]);
  await room.settle();
  expect([room.dealer.now.index, room.dealer.ledger.record.lastAnswer.refusal]).toEqual([0, 'old-dealer']);
});

test('a guest’s command is not even kept, and the organiser’s are limited', async () => {
  const room = await dealtByDealer(5);
  const { organiser, guests, dealer } = room;
  expect(dealer.receive([await forged(guests[0], { name: 'endPhase', phase: 0 })])).toBe(false);

  const flood = await Promise.all(
    Array.from({ length: LIMITS.commands }, (_, i) => forged(organiser, { name: 'start' }, { order: i + 10 })),
  );
  await room.only();
  organiser.receive(flood);
  expect(commandsOf(organiser)).toHaveLength(LIMITS.commands);
  await expect(organiser.commands((host) => host.endPhase(0))).rejects.toThrow('too-many');
  // The limit would otherwise keep the room in this game for good.
  await organiser.commands((host) => host.again(0, false));
  expect(pendingOf(organiser)).toEqual(['again']);
});

test('the longest command fits: the removal of every member and every leaver', async () => {
  const room = await dealerLobby(2);
  const keys = Array.from({ length: 2 * LIMITS.members }, () => room.guests[0].key);
  await room.organiser.commands((host) => host.remove(...keys));
  expect(room.guests[0].view.standing).toBe('removed');
});

describe('passing the part on', () => {
  test('moves the controls, and what the last organiser had queued never runs, even if the part comes back', async () => {
    const room = await dealtByDealer(5);
    const { organiser, guests, dealer } = room;
    const [next] = guests;
    await room.only();
    await organiser.commands((host) => host.appoint(next.key));
    const order = organiser.ledger.record.organiser.answered + 1;
    organiser.receive([await forged(organiser, { name: 'endPhase', phase: 0 }, { order })]);
    expect(pendingOf(organiser)).toEqual(['appoint', 'endPhase']);
    await room.reunite();
    expect([organiser.view.isOrganiser, next.view.isOrganiser, pendingOf(organiser)]).toEqual([false, true, []]);

    await next.commands((host) => host.pause(0, true));
    await next.commands((host) => host.appoint(organiser.key));
    await organiser.commands((host) => host.pause(0, false));
    expect([dealer.now.index, Object.keys(dealer.now.timer)]).toEqual([0, ['deadline']]);
  });

  test('comes before leaving, and both can be sent together', async () => {
    const room = await dealerLobby(5);
    const { organiser, guests } = room;
    await expect(organiser.does((player) => player.leave())).rejects.toThrow('is-organiser');
    await room.only();
    await organiser.commands((host) => host.appoint(guests[0].key));
    await organiser.does((player) => player.leave());
    await room.reunite();
    expect([organiser.view.standing, guests[0].view.isOrganiser]).toEqual(['left', true]);
    expect(guests[0].view.left.map(({ name }) => name)).toEqual(['Host']);
  });

  test('never leaves the room without an organiser', async () => {
    const room = await dealerLobby(5);
    const { organiser, guests, dealer } = room;
    await organiser.commands((host) => host.lodge(['Bob'], true));
    for (const key of [dealer.key, organiser.view.members.at(-1).key]) {
      await organiser.commands((host) => host.appoint(key));
      expect(refusalOf(organiser)).toBe('no-such-member');
    }
    await organiser.commands((host) => host.remove(organiser.key, dealer.key));
    expect(organiser.view).toMatchObject({ standing: 'member', isOrganiser: true, dealer: { key: dealer.key } });

    await room.only();
    await organiser.commands((host) => host.appoint(guests[0].key));
    await organiser.does((player) => player.leave());
    await guests[0].does((player) => player.leave());
    await room.only(dealer, guests[0]);
    await room.reunite();
    expect(organiser.view).toMatchObject({ standing: 'member', isOrganiser: true });
  });

  test('outlasts archiving, for a newcomer too', async () => {
    const room = await dealtByDealer(5);
    const [next] = room.guests;
    await room.organiser.commands((host) => host.appoint(next.key));
    await next.endsPhases();
    await next.commands((host) => host.again(0, true));
    const newcomer = await room.add('New', undefined, '', next.view.hosting.pin);
    await newcomer.does((player) => player.join('New', true));
    expect(newcomer.ledger.base.round).toBe(1);
    await next.commands((host) => host.appoint(newcomer.key));
    await newcomer.endsPhases();
    expect((await audit(newcomer.play.evidence(), GAMES)).status).toBe('verified');
  });
});

describe('no command gives the organiser the secret of a running game', () => {
  test('not by moving the hosting to a device of theirs', async () => {
    const room = await dealtByDealer(5);
    const { organiser, dealer } = room;
    const own = await offerToDeal(room, 'Own dealer');
    await organiser.inherits((it) => it.endorse(organiser.key));
    const attempts = [
      (host) => host.resign(organiser.key),
      (host) => host.handHosting(organiser.key),
      (host) => host.resign(own.key),
      (host) => host.letDeal(own.key),
    ];
    for (const attempt of attempts) {
      await organiser.commands(attempt);
      expect([refusalOf(organiser), dealer.view.isHost]).toEqual(['game-on', true]);
    }
  });

  test('not by taking another seat, nor by collecting shares on other phones', async () => {
    const room = await dealtByDealer(7);
    const { organiser, guests } = room;
    await organiser.commands((host) => host.handSeat(1, organiser.key));
    expect(refusalOf(organiser)).toBe('has-a-seat');

    const refusals = [];
    for (const seat of [1, 2, 3]) {
      const puppet = await room.join(`Puppet ${seat}`, false);
      await organiser.commands((host) => host.handSeat(seat, puppet.key));
      refusals.push(refusalOf(organiser));
    }
    // Four of the seven shares rebuild the secret, and the organiser has one.
    expect(refusals).toEqual([null, null, 'too-many-seats']);

    await organiser.commands((host) => host.handSeatToBot(3, 'Bob'));
    expect(organiser.play.bots).toEqual([3]);
    await organiser.commands((host) => host.handSeat(3, guests[2].key));
    expect(guests[2].seat).toBe(3);
  });

  test('not by abandoning it where the others can’t hear, and taking the hosting back', async () => {
    const room = await dealtByDealer(5);
    const { organiser, dealer } = room;
    await room.only(organiser, dealer);
    await organiser.commands((host) => host.again(0, false));
    await organiser.commands((host) => host.resign(organiser.key));
    const [abandoned] = organiser.ledger.record.rounds;
    expect([organiser.view.isHost, abandoned.secret, abandoned.inherited]).toEqual([true, null, null]);
    expect(organiser.ledger.trunk().findLast(({ kind }) => kind === 'succession').secret).toBeNull();
  });

  test('not by moving the dealer to a relay of their own, and having it play the game out there', async () => {
    const room = await dealtByDealer(8, { game: 'cabin' });
    const { organiser, dealer } = room;
    await room.only(organiser, dealer);
    await organiser.commands((host) => host.setNetwork({ ...DEFAULT_NETWORK, relays: ['wss://own.example'] }));
    for (let seat = 1; seat < 8; seat++) await organiser.commands((host) => host.handSeatToBot(seat, `Bot ${seat}`));
    await organiser.endsPhases(6);
    await room.wait(1200, 20);
    expect([organiser.now.index, refusalOf(organiser)]).toEqual([2, 'held']);
  });

  test('while an honest move of servers holds nothing up once another player is heard', async () => {
    const room = await dealtByDealer(8, { game: 'cabin' });
    const { organiser, dealer, guests } = room;
    await room.only(organiser, dealer);
    await organiser.commands((host) => host.setNetwork({ ...DEFAULT_NETWORK, relays: ['wss://new.example'] }));
    await organiser.endsPhases(3);
    expect(refusalOf(organiser)).toBe('held');
    await room.reunite();
    for (const guest of guests.filter(({ now }) => now.voices.length > 0)) await guest.isReady();
    // If the organiser happens to be locked up, the others' Ready has ended the day by itself.
    const { index } = organiser.now;
    await organiser.endsPhases(1);
    expect([organiser.now.index, refusalOf(organiser)]).toEqual([index + 1, null]);
  });
});
