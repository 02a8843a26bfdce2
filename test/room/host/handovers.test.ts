import { describe, expect, test } from 'vitest';
import { fromBase64Url } from '../../../src/crypto/bytes';
import { commitment } from '../../../src/crypto/derive';
import { signerFrom } from '../../../src/crypto/keys';
import { occasionOf } from '../../../src/room/record/succession';
import { rebuild } from '../../../src/room/wire/shares';
import { dealt, forestAt, lobby } from '../../support/memory-room';
import { signEntry } from '../../support/sign-entry';

const texts = (lines) => lines.map(({ text }) => text);
const players = (room) => room.phones.filter((phone) => phone !== room.host);
const endPhaseAs = (phone) => phone.commands((host) => host.endPhase(phone.now.index));
const backing = async (voters, successor) => {
  for (const voter of voters) await voter.inherits((it) => it.endorse(successor.key));
};

describe('a seat', () => {
  test('plays on from another browser that was given its seed', async () => {
    const room = await forestAt(1, { hostPlays: false });
    room.mole.online = false;
    const moved = await room.add('Moved', room.mole.seed, 'second');
    await room.settle();
    await moved.declares({ vote: 0 });
    expect(moved.now.view.role).toBe('mole');
    expect(room.host.now.ballots).toEqual([{ seat: room.mole.seat, vote: 0 }]);
  });

  test('is handed to a substitute with its history, in everyone’s sight, and the old key stops counting', async () => {
    const room = await forestAt(0, { hostPlays: false });
    const [old, mate] = room.wolves;
    const { seat } = old;
    await mate.does((player) => player.note('hello, partner'));
    await room.endPhase();
    await old.does((player) => player.say(seat, 'before'));
    await old.declares({ vote: 0 });
    old.online = false;

    const substitute = await room.join('Sub');
    await room.host.commands((host) => host.handSeat(seat, substitute.key));
    expect(room.mole.play.handovers).toMatchObject([{ seat, to: 'Sub' }]);
    expect(substitute.now).toMatchObject({ view: { role: 'wolf' }, voices: [{ ballot: { stands: { vote: 0 } } }] });
    await room.settle();
    expect(texts(substitute.play.phases[0].notes)).toEqual(['hello, partner']);

    // The old phone has heard nothing, and carries on.
    await old.declares({ vote: 1 });
    await old.does((player) => player.say(seat, 'from the old phone'));
    old.online = true;
    await room.settle();
    expect(room.mole.now.ballots).toEqual([{ seat, vote: 0 }]);
    expect(old.play).toMatchObject({ seat: null, formerSeat: seat, now: { view: null, voices: [] } });

    expect(substitute.now.voices[0].ballot.chosen).toEqual({ vote: 0 });
    await substitute.does((player) => player.say(seat, 'after'));
    await substitute.declares({ vote: room.mole.seat });
    await room.endPhase();
    await room.endPhase();
    expect(room.hares[0].play.phases.map(({ chat }) => texts(chat))).toEqual([[], ['before', 'after'], [], []]);
    expect(room.host.play.phases[2].news.at(-1)).toMatchObject({ type: 'exiled', who: room.mole.seat });

    old.online = false;
    await room.host.commands((host) => host.again(0, true));
    expect(substitute.play.names.toSorted()).toEqual(
      [...room.phones.slice(1).filter((one) => one !== old)].map(({ name }) => name).sort(),
    );
  });

  test('that has moved knows what stood in a closed phase, even without the declarations', async () => {
    const room = await forestAt(0, { hostPlays: false });
    await room.mole.declares({ do: 'dig', on: room.wolves[0].seat });
    await room.endPhase();
    const moved = await room.add('Moved', room.mole.seed, 'second');
    moved.receive(room.host.ledger.backbone().map(({ envelope }) => envelope));
    expect(moved.play.phases[0].voices[0].action.stands).toEqual({ do: 'dig', on: room.wolves[0].seat });
  });

  test('changing hands costs the others no move or line that was on its way', async () => {
    const room = await forestAt(1, { hostPlays: false });
    room.mole.online = false;
    await room.mole.declares({ vote: 2 });
    await room.mole.does((player) => player.say(room.mole.seat, 'on its way'));
    const substitute = await room.join('Sub');
    await room.host.commands((host) => host.handSeat(room.hares[0].seat, substitute.key));
    room.mole.online = true;
    await room.settle();
    expect(room.mole.now.voices[0].ballot.last.progress).toBe('accepted');
    expect(texts(room.host.now.chat)).toEqual(['on its way']);
  });

  test('is never handed to someone who knows another seat’s secrets', async () => {
    const room = await forestAt(1, { hostPlays: false });
    const substitute = await room.join('Sub');
    const hand = (seat, to) => room.host.commands((host) => host.handSeat(seat, to.key));
    const [wolfSeat, moleSeat] = [room.wolves[0].seat, room.mole.seat];
    await expect(hand(wolfSeat, room.mole)).rejects.toThrow('has-a-seat');
    await hand(moleSeat, substitute);
    await expect(hand(wolfSeat, room.mole)).rejects.toThrow('has-a-seat');
    await hand(moleSeat, room.mole);
    expect(room.mole.play.phases.map(({ view }) => view.role)).toEqual(['mole', 'mole']);
  });
});

describe('the host', () => {
  test('hands over in mid-phase; the successor counts what was accepted, reveals, and deals the next game', async () => {
    const room = await forestAt(2, { hostPlays: false });
    await room.wolves[0].declares({ do: 'eat', on: room.mole.seat });
    const successor = await room.join('Heir', false);
    await expect(room.host.commands((host) => host.handHosting(successor.key))).rejects.toThrow('no-such-member');
    await backing([successor], successor);
    await room.host.commands((host) => host.handHosting(successor.key));
    expect([room.host.view.isHost, successor.view.isHost]).toEqual([false, true]);

    await endPhaseAs(successor);
    expect(room.hares[0].now.news).toEqual([{ type: 'eaten', who: room.mole.seat, role: null }]);
    await successor.commands((host) => host.again(0, true));
    const [first, second] = room.mole.ledger.record.rounds;
    expect(commitment(fromBase64Url(first.secret))).toBe(first.table.commitment);
    expect(second.phases).toHaveLength(1);
  });

  test('runs the game by the secret that it was passed, though a duty of its looked at the game before that', async () => {
    const room = await forestAt(1, { hostPlays: false });
    const successor = room.mole;
    expect(successor.session.hosting.host.context.referee).toBeDefined();
    await backing([successor], successor);
    await room.host.commands((host) => host.handHosting(successor.key));
    await room.hares[0].declares({ vote: 0 });
    expect(successor.now.ballots).toEqual([{ seat: room.hares[0].seat, vote: 0 }]);
  });

  test('hands over in the lobby, and the successor commits to a secret of its own', async () => {
    const room = await lobby(5);
    const successor = room.phones[1];
    const before = successor.ledger.record.rounds[0].lobby.commitment;
    await backing([successor], successor);
    await room.host.commands((host) => host.handHosting(successor.key));
    await successor.commands((host) => host.start());
    expect(successor.ledger.record.rounds[0].table.commitment).not.toBe(before);
    expect(room.host.now.view.role).toBeTypeOf('string');
  });

  test('restored in another browser signs nothing until told to, and then the first one steps down', async () => {
    const room = await forestAt(1);
    const restored = await room.add('Restored', room.host.seed, 'second');
    await room.wait(6);
    expect(restored.view).toMatchObject({ isHost: false, hosting: { isElsewhere: true } });

    await restored.inherits((successor) => successor.takeOver());
    expect(room.host.view).toMatchObject({ isHost: false, hosting: { isElsewhere: true } });
    await room.endPhase();
    expect(restored.now.index).toBe(1);
    await endPhaseAs(restored);
    for (const phone of room.phones) expect([phone.now.index, phone.view.fork]).toEqual([2, null]);
  });

  test('restored from a stale backup never winds back what the players have seen', async () => {
    const room = await forestAt(1, { hostPlays: false });
    const restored = await room.add('Restored', room.host.seed, 'second');
    await room.settle();
    restored.online = false;
    await room.endPhase();
    await restored.inherits((successor) => successor.takeOver());
    restored.online = true;
    await room.settle();
    expect(room.mole.now.index).toBe(2);
    expect(restored.view).toMatchObject({ isHost: false, fork: 'overruled' });
  });

  test('that the players have followed keeps the game, though the old phone wakes and closes a phase', async () => {
    const room = await forestAt(1, { hostPlays: false });
    room.host.online = false;
    const restored = await room.add('Restored', room.host.seed, 'second');
    await room.settle();
    await restored.inherits((successor) => successor.takeOver());
    await room.mole.declares({ vote: 0 });
    await room.endPhase();
    room.host.online = true;
    await room.settle();
    expect([room.host.view.isHost, restored.view.isHost]).toEqual([false, true]);
    expect(room.mole.now).toMatchObject({ index: 1, ballots: [{ seat: room.mole.seat, vote: 0 }] });
  });

  test('who takes over with a wrong clock leaves the same time on the timer', async () => {
    const room = await forestAt(1, { hostPlays: false });
    const successor = room.mole;
    successor.clockError = 600_000;
    await successor.restart();
    await room.wait(6);
    await backing([successor], successor);
    await room.host.commands((host) => host.handHosting(successor.key));
    await room.wait(15);
    const { now, view } = room.hares[0];
    expect([now.index, now.timer.deadline - room.time - view.skew]).toEqual([1, 159_000]);
  });

  test('of a Classic game waits for the mailbox, counts what was in it, and resolves one phase only', async () => {
    const room = await dealt(8, { game: 'cabin', pace: { kind: 'classic', zone: 'UTC' } });
    const voter = room.phones[1];
    room.host.online = false;
    room.host.mailbox = 'pending';
    await voter.declares({ vote: 'lock' });
    room.time += 3 * 86_400_000;
    await room.wait(60, 20);
    expect(room.host.now.index).toBe(0);

    room.host.online = true;
    await room.settle();
    room.host.mailbox = 'done';
    await room.wait(9);
    expect(room.host.now).toMatchObject({ index: 1, board: { question: 'lock' } });
    expect(room.host.play.phases[0].ballots).toEqual([{ seat: voter.seat, vote: 'lock' }]);
    expect(room.host.now.timer.deadline - room.time).toBeGreaterThan(3_590_000);
  });
});

describe('with the host gone for good', () => {
  async function orphaned() {
    const room = await forestAt(2, { hostPlays: false });
    await room.wolves[0].declares({ do: 'eat', on: room.mole.seat });
    room.host.online = false;
    return Object.assign(room, {
      successor: room.hares[0],
      others: players(room).filter((one) => one !== room.hares[0]),
    });
  }

  test('a majority appoints a new one and plays on; a minority cannot', async () => {
    const room = await orphaned();
    const { successor, others } = room;
    const watcher = await room.join('Watcher');
    await backing([successor, others[0], others[0], watcher], successor);
    expect(successor.view.hosting).toMatchObject({ needed: 3, candidates: [{ key: successor.key, support: 2 }] });
    await expect(successor.inherits((it) => it.takeOver())).rejects.toThrow('no-majority');

    await backing([others[1]], successor);
    await successor.inherits((it) => it.takeOver());
    await endPhaseAs(successor);
    for (const phone of others) expect(phone.now.news).toEqual([{ type: 'eaten', who: room.mole.seat, role: null }]);
  });

  test('any three shares of five give the secret, and no two do', async () => {
    const room = await orphaned();
    const { phases, table } = room.successor.ledger.record.rounds[0];
    const shares = players(room).map((phone) =>
      fromBase64Url(phone.session.reader.hand(phone.ledger.record.rounds[0].phases[0]).part.share),
    );
    expect(phases[0].result.sealed).toHaveLength(shares.length);
    for (let mask = 1; mask < 32; mask++) {
      const some = shares.filter((_, i) => mask & (1 << i));
      expect((await rebuild(some, table.commitment)) !== null).toBe(some.length >= 3);
    }
    const spoiled = shares.slice(0, 4).with(1, shares[1].with(0, shares[1][0] ^ 1));
    expect(await rebuild(spoiled, table.commitment)).not.toBeNull();
  });

  test('a succession that cites too few endorsements, or lapsed ones, changes nothing', async () => {
    const room = await orphaned();
    const { successor, others } = room;
    const claim = () => {
      const { record, room: id } = successor.ledger;
      const endorsements = successor.ledger.find('endorse', 0).flatMap((one) => [one.id, one.id]);
      const host = { key: successor.key, install: '' };
      const body = { kind: 'succession', room: id, round: 0, prev: record.head, host, endorsements, secret: null };
      others[0].receive([signEntry(signerFrom(successor.seed), body)]);
      return others[0].ledger.host;
    };
    await backing([successor, others[0]], successor);
    expect(claim()).toBe(room.host.key);

    await backing([others[1]], successor);
    const occasion = occasionOf(successor.ledger.record);
    room.host.online = true;
    await room.endPhase();
    expect(occasionOf(successor.ledger.record)).not.toEqual(occasion);
    expect(claim()).toBe(room.host.key);
  });

  test('two successors who take over at once end with one host, and nobody is accused', async () => {
    const room = await orphaned();
    const successors = [room.successor, room.others[0]];
    for (const successor of successors) await backing([successor, room.others[1], room.others[2]], successor);
    for (const successor of successors) successor.online = false;
    for (const successor of successors) await successor.inherits((it) => it.takeOver());
    for (const successor of successors) successor.online = true;
    await room.settle();
    expect(successors.filter(({ view }) => view.isHost)).toHaveLength(1);
    expect(room.others[1].view.fork).toBe('overruled');
  });

  test('a former host that played on alone steps down when it returns, and everyone is told', async () => {
    const room = await orphaned();
    const { successor, others } = room;
    await backing([successor, others[0], others[1]], successor);
    await successor.inherits((it) => it.takeOver());
    await room.endPhase();
    await room.endPhase();
    expect(room.host.now.index).toBe(4);

    room.host.online = true;
    await room.settle();
    expect(room.host.view.isHost).toBe(false);
    await endPhaseAs(successor);
    for (const phone of room.phones) {
      expect([phone.view.fork, phone.now.index, phone.ledger.record.head]).toEqual([
        'overruled',
        3,
        successor.ledger.record.head,
      ]);
    }
  });
});
