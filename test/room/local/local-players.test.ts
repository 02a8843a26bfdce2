import { expect, test } from 'vitest';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { defaultTerms } from '../../../src/room/host/terms';
import { withSeededCrypto } from '../../support/chaos-crypto';
import { lobby, MemoryRoom } from '../../support/memory-room';

const seeded = (title, story) => test(title, () => withSeededCrypto(title, story));
const names = (count) => Array.from({ length: count }, (_, i) => `Bot ${i}`);

async function withBots(people, bots, terms) {
  const room = await lobby(people, terms);
  await room.host.commands((host) => host.lodge(names(bots), true));
  await room.host.commands((host) => host.start());
  return room;
}

async function playOut(room, boss = room.host) {
  while (!boss.now.turn.winner) {
    await room.wait(20, 4);
    const { index } = boss.now;
    await boss.commands((host) => host.endPhase(index));
  }
  return audit(boss.play.evidence(), GAMES);
}

for (const [game, bots] of [
  ['forest', 6],
  ['cabin', 8],
]) {
  seeded(`bots play ${game} through the protocol: every move is signed, accepted and audited`, async () => {
    const room = await withBots(2, bots, { game });
    const report = await playOut(room);
    expect(report).toMatchObject({ status: 'verified', remarks: [{ kind: 'bots', seats: room.host.play.bots }] });
    expect(room.phones[1].play.bots).toHaveLength(bots);
    expect(room.phones[1].play.phases.flatMap(({ chat }) => chat).filter(({ claim }) => claim)).not.toEqual([]);
    for (const { key } of room.host.view.members.filter(({ lodger }) => lodger)) {
      const slots = room.host.session
        .view(key)
        .stage.play.phases.flatMap(({ voices }) => voices.flatMap(({ ballot, action }) => [ballot, action]));
      expect(new Set(slots.flatMap(({ last }) => last?.progress ?? []))).toEqual(new Set(['accepted']));
    }
  });
}

seeded('a bot is given what its seat is shown, as a copy, and hears a person’s claim', async () => {
  const sights = [];
  const room = await lobby(1);
  room.botFor = () => ({
    think(sight) {
      sights.push(structuredClone(sight));
      sight.phases.at(-1).board.animals.length = 0;
      return [];
    },
  });
  await room.host.commands((host) => host.lodge(names(4), true));
  await room.host.commands((host) => host.start());
  await room.endPhase();
  const claim = { kind: 'role', role: 'mole' };
  await room.host.does((player) => player.claim(room.host.seat, claim));
  await room.wait(9);
  expect(room.host.now.board.animals).toHaveLength(5);
  for (const { key, seat } of room.host.view.members.filter(({ lodger }) => lodger)) {
    const { view, board } = room.host.session.view(key).stage.play.now;
    const glimpse = sights.findLast((sight) => sight.seat === seat).phases.at(-1);
    expect(glimpse).toMatchObject({ view, board, claims: [{ seat: room.host.seat, claim }] });
    expect(glimpse.voices.map((voice) => voice.seat)).toEqual([seat]);
  }
});

seeded('bots take their time, but people never wait for them, and a phase cut short has their moves', async () => {
  const room = await withBots(1, 5);
  await room.wait(1, 1);
  expect(room.host.now.ready).toEqual([]);
  await room.host.isReady();
  expect(room.host.now.index).toBe(1);
  await room.endPhase();
  await room.endPhase();
  const night = room.host.ledger.record.rounds[0].phases[2];
  expect(new Set(night.receipts.map(({ seat }) => seat)).size).toBe(
    night.result.turn.awaited.length - Number(night.result.turn.awaited.includes(room.host.seat)),
  );
});

seeded('with only bots for company, the timer still closes a phase', async () => {
  const room = await withBots(1, 4);
  await room.wait(GAMES[0].phases.night.seconds + 3);
  expect(room.host.now.index).toBe(1);
});

seeded('a bot takes over from someone who leaves, with their history, and gives the seat back', async () => {
  const room = await withBots(3, 3);
  const leaver = room.phones[2];
  const { seat } = leaver;
  const { view } = leaver.now;
  await room.endPhase();
  await room.host.commands((host) => host.handSeatToBot(seat, 'Stand-in'));
  const standIn = room.host.view.members.at(-1);
  expect(standIn).toMatchObject({ name: 'Stand-in', lodger: 'bot', seat, online: false });
  expect(room.host.session.view(standIn.key).stage.play.phases[0].view).toEqual(view);
  expect(leaver.play).toMatchObject({ seat: null, formerSeat: seat, handovers: [{ seat, to: 'Stand-in' }] });
  await expect(room.host.commands((host) => host.remove(standIn.key))).rejects.toThrow('has-a-seat');
  await room.wait(45);
  expect(room.host.now.ready).toContain(seat);

  await room.host.commands((host) => host.handSeat(seat, leaver.key));
  expect(leaver.seat).toBe(seat);
  expect(room.host.view.members).toHaveLength(6);
  expect((await playOut(room)).status).toBe('verified');
});

seeded('a majority of the people alone appoints a host, whose own bots play on', async () => {
  const room = await withBots(3, 5);
  const [, successor, other] = room.phones;
  await room.endPhase();
  room.host.online = false;
  expect(successor.view.hosting.needed).toBe(2);
  await successor.inherits((one) => one.endorse(successor.key));
  await expect(successor.inherits((one) => one.takeOver())).rejects.toThrow('no-majority');
  await other.inherits((one) => one.endorse(successor.key));
  await successor.inherits((one) => one.takeOver());
  await room.wait(45);
  expect(other.now.ready.toSorted()).toEqual(other.play.bots);
  expect(other.play.handovers).toEqual([]);
  expect(await playOut(room, successor)).toMatchObject({
    status: 'verified',
    remarks: [{ kind: 'new-host' }, { kind: 'bots' }],
  });
});

seeded('one person among bots is dealt no share, since that would be the whole secret', async () => {
  const room = await withBots(1, 4, { hostPlays: false });
  expect(room.phones[1].view.hosting).toMatchObject({ needed: null, mayEndorse: false });
  expect((await playOut(room)).status).toBe('verified');
});

seeded('in the lobby a bot gives way to a person, and goes without a new link', async () => {
  const room = await lobby(1, { game: 'cabin' });
  await room.host.commands((host) => host.lodge(names(19), true));
  await room.join('Late');
  const unseated = room.host.view.members.filter(({ seated }) => !seated);
  expect(unseated).toMatchObject([{ name: 'Bot 18' }]);
  await room.host.commands((host) => host.remove(unseated[0].key));
  expect(room.host.view.members).toHaveLength(20);
  expect(room.host.ledger.record.renewals).toEqual([]);
  await expect(room.host.commands((host) => host.lodge(names(13), true))).rejects.toThrow('room-full');
  await expect(room.host.commands((host) => host.lodge([' '], false))).rejects.toThrow('empty-name');
});

seeded('a removed player’s empty seat holds up neither the timer nor the bots', async () => {
  const room = await withBots(2, 4);
  await room.host.commands((host) => host.remove(room.phones[1].key));
  await room.wait(GAMES[0].phases.night.seconds + 3);
  expect(room.host.now.index).toBe(1);
  await room.host.isReady();
  expect(room.host.now.index).toBe(2);
});

seeded('a bot’s two voices move at times of their own, so that its clone doesn’t show', async () => {
  const room = await lobby(0, { game: 'cabin', hostPlays: false });
  // In this game the Athlete kills on the first day, and the Engineer hides it.
  room.botFor = () => ({
    think: ({ phases }) =>
      phases.at(-1).voices.flatMap(({ seat, menu, ballot, action }) => {
        const offer = menu.actions.find((one) => ['snap', 'clone'].includes(one.do) && !one.unavailable);
        if (offer && !action) return { seat, move: { do: offer.do, on: offer.on?.find(isVictim) } };
        return phases.length === 4 && ballot === null ? { seat, move: { vote: 'release' } } : [];
      }),
  });
  await room.host.commands((host) =>
    host.configure((terms) => ({ ...terms, setup: { ...terms.setup, poltergeist: false, autoAction: false } })),
  );
  await room.host.commands((host) => host.lodge(names(11), true));
  await room.host.commands((host) => host.start());
  const seats = () => room.host.view.members.slice(1).map(({ key }) => room.host.session.view(key).stage.play.now);
  const isVictim = (seat) => seats()[seat].view.role === 'blonde';
  for (let i = 0; i < 3; i++) await room.endPhase();
  await room.wait(20, 1);

  const pair = seats()
    .find(({ voices }) => voices.length === 2)
    .voices.map(({ seat }) => seat);
  expect(room.host.play.phases[3].ballots.map(({ seat }) => seat)).toEqual(expect.arrayContaining(pair));
  const batches = room.host.ledger.trunk().filter(({ kind, phase }) => kind === 'receipt' && phase === 3);
  expect(batches.filter(({ receipts }) => new Set(receipts.map(({ seat }) => seat)).size > 1)).toEqual([]);
});

seeded('a phone shared by as many as a room holds is not told that the room is full', async () => {
  const room = await MemoryRoom.open();
  await room.host.commands((host) => host.configure((terms) => terms, defaultTerms(GAMES[0])));
  await room.host.commands((host) => host.lodge(names(32), false));
  expect(room.host.view.standing).toBe('stranger');
});

seeded('with no timer and no person awaited, bots leave a phase open until they are hurried', async () => {
  const room = await lobby(0, { hostPlays: false });
  room.isUntimed = true;
  await room.host.restart();
  await room.host.commands((host) => host.lodge(names(5), true));
  await room.host.commands((host) => host.start());
  await room.wait(40, 4);
  expect(room.host.now.index).toBe(0);
  room.host.session.hurry();
  await room.wait(4);
  expect(room.host.now.turn.winner).not.toBeNull();
});
