// A room can be used for any number of games: finished ones are archived, and stay readable.
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { answerTo, parcelForHost } from '../../../src/room/codes/manual-transfer';
import { openParcel } from '../../../src/room/codes/parcel';
import { BUDGETS } from '../../../src/room/wire/limits';
import { otherSecrets } from '../../../src/room/device/access';
import { otherSettings } from '../../../src/client/server-history';
import { seededTest as test } from '../../security/seeded';
import { chaosClub } from '../../support/chaos-club';
import { clubAt, elect, handOver, hostOf, playOn } from '../../support/club';
import { dealt } from '../../support/memory-room';

const bytesIn = (entries) => [...entries].reduce((sum, { bytes }) => sum + bytes.length, 0);
const roundsOf = (phones) => [...new Set(phones.map(({ view }) => view.round))];
const idsOf = ({ held }) => [...held.keys()].sort();
const statusOf = async ({ evidence }) => (await audit(evidence(), GAMES)).status;
const allBut = (room, ...away) => room.only(...room.phones.filter((phone) => !away.includes(phone)));

test('what a phone holds, keeps and backs up is no larger after many games than after one', async () => {
  const room = await clubAt(1);
  const sizes = () => [room.host.held.values(), room.host.kept.values(), room.host.backup].map(bytesIn);
  const before = sizes();
  await playOn(room, 7);
  sizes().forEach((size, i) => expect(size).toBeLessThan(1.1 * before[i]));
  expect(room.host.ledger.admission.volume()).toEqual({ number: 8, legacy: 'none' });

  const newcomer = await room.join('Late', false);
  expect(newcomer.view).toMatchObject({ standing: 'member', round: 8 });
  for (const phone of room.phones) expect(idsOf(phone)).toEqual(idsOf(room.host));
});

test('every game that was archived still shows its own ending and chat, and verifies', async () => {
  const room = await dealt(5);
  const [, guest] = room.phones;
  const played = [];
  for (let round = 0; round < 3; round++) {
    await room.endPhase();
    const speaker = room.phones.find(({ seat, now }) => now.turn.speakers.includes(seat));
    await speaker.does((player) => player.say(speaker.seat, `Game ${round}`));
    await room.host.endsPhases();
    played.push({ id: guest.play.id, role: guest.now.view.role });
    if (round === 1) await handOver(room.host, room.phones[2]).then(() => handOver(room.phones[2], room.host));
    await playOn(room);
  }
  expect(await statusOf(guest.view.lastGame().play)).toBe('verified');
  await guest.restart();
  expect(guest.past.map(({ games }) => games.map(({ round }) => round))).toEqual([[0], [1], [2]]);
  for (const [round, past] of guest.past.entries()) {
    const { play } = guest.session.pastGame(past, round);
    expect({ id: play.id, role: play.now.view.role }).toEqual(played[round]);
    expect(play.phases.flatMap(({ chat }) => chat.map(({ text }) => text))).toEqual([`Game ${round}`]);
    expect(await statusOf(play)).toBe('verified');
  }
});

test('a game is dropped from the carrier only once it has been stored', async () => {
  const room = await clubAt(1);
  const watcher = await room.join('Watcher', false);
  const { id } = watcher.play;
  await room.host.endsPhases();
  watcher.diskError = new Error('full');
  await playOn(room);
  expect([watcher.held.has(id), watcher.past]).toEqual([true, []]);
  watcher.diskError = null;
  await watcher.restart();
  await room.settle();
  expect([watcher.held.has(id), watcher.past.length]).toEqual([false, 1]);
});

test('the room remembers its settings, bots, leavers and removals', async () => {
  const room = await dealt(8);
  const [host, leaver, removed] = room.phones;
  const network = { relays: ['wss://relay.example'], iceServers: [], mailbox: true };
  await host.endsPhases();
  await host.commands((it) => it.again(0, false));
  const forest = host.view.stage.terms;
  const cabin = { game: 'cabin', rules: 1, setup: GAMES[1].defaultSetup, pace: { kind: 'classic', zone: 'UTC' } };
  for (const terms of [cabin, forest]) await host.commands((it) => it.configure(() => terms));
  await host.commands((it) => it.setNetwork(network));
  await host.commands((it) => it.lodge(['Acorn'], true));
  await host.commands((it) => it.remove(removed.key));
  await leaver.does((player) => player.leave());
  await allBut(room, removed);
  await host.commands((it) => it.start());
  await playOn(room, 2);

  for (const phone of room.phones) await phone.restart();
  await host.endsPhases();
  await host.commands((it) => it.again(3, false));
  await host.commands((it) => it.lodge(['Bramble'], true));
  await leaver.does((player) => player.comeBack());
  const { view } = await room.join('Late');
  expect(view.network).toEqual(network);
  expect(view.members.slice(-4).map(({ name }) => name)).toEqual(['Acorn', 'Bramble', 'Guest 1', 'Late']);
  expect(new Set(view.members.map(({ key }) => key)).size).toBe(10);
  await host.commands((it) => it.configure((_, earlier) => earlier.find(({ game }) => game === 'cabin')));
  expect(host.view.stage.terms).toEqual(cabin);

  const withOldLink = await room.add('Stranger');
  withOldLink.secrets = [room.firstSecret];
  await withOldLink.restart();
  await room.settle();
  expect(withOldLink.view.standing).toBe('outdated');
});

test('a newcomer with the first link finds the host after handovers, an election and a new seat holder', async () => {
  const room = await clubAt(1, 6);
  const [founder, second, third, replaced, ...others] = room.phones;
  const substitute = await room.join('Substitute', false);
  await founder.commands((it) => it.handSeat(replaced.seat, substitute.key));
  await handOver(founder, second);
  await allBut(room, second);
  await elect(third, [substitute, ...others]);
  await room.reunite();
  await playOn(room, 2);
  await handOver(third, replaced);
  await playOn(room, 2);

  const { view, ledger } = await room.join('Late', false);
  expect([view.standing, view.round, ledger.host, view.hosting.term]).toEqual(['member', 5, replaced.key, 3]);
  await replaced.endsPhases();
  expect(await statusOf(room.phones.at(-1).play)).toBe('verified');
});

test('a newcomer whose link names a change of host that did not stand gets in with a tap', async () => {
  const room = await clubAt(1);
  const phone = await room.add('Late', undefined, '', 'A'.repeat(43));
  await room.settle();
  expect([phone.view.stage.kind, phone.view.hosting.hasGoneOn]).toEqual(['searching', true]);
  await phone.inherits((it) => it.changeSides());
  expect([phone.view.round, phone.ledger.awaitsHost]).toEqual([1, false]);
});

test('the chain up to the deal is all that a browser needs to find the room’s own relays', async () => {
  const room = await dealt(5);
  const network = { relays: ['wss://relay.example'], iceServers: [], mailbox: true };
  await room.host.commands((it) => it.setNetwork(network));
  await playOn(room, 2);
  const phone = await room.add('Late');
  const [{ migrationEntries }] = otherSettings(room.host.ledger, true, []);
  phone.receive(migrationEntries.map((id) => room.host.held.get(id)));
  expect(phone.view.network).toEqual(network);
});

test('a backup made many games on brings the host back', async () => {
  const room = await clubAt(3);
  const copy = await room.restore(room.host.backup);
  room.host.online = false;
  copy.online = true;
  await copy.takesOver();
  await playOn(room);
  expect([hostOf(room), copy.view.round]).toEqual([copy, 4]);
});

test('a game is archived one game later if most of its players did not come along', async () => {
  const room = await dealt(5);
  const [host, , ...gone] = room.phones;
  await host.endsPhases();
  await allBut(room, ...gone);
  await playOn(room);
  expect(host.ledger.base).toBe(null);
  await playOn(room);
  expect(host.ledger.base.round).toBe(1);
  const { view } = await room.join('Late', false);
  expect([view.round, view.lastGame().play.id]).toEqual([2, host.view.lastGame().play.id]);
  expect(idsOf(room.phones.at(-1))).toEqual(idsOf(host));
});

describe('a member who was away while games were archived', () => {
  async function sleeping(isOver, players = 6) {
    const room = await clubAt(1, players);
    const sleeper = room.phones.at(-1);
    if (isOver) await room.host.endsPhases();
    await allBut(room, sleeper);
    return { room, sleeper };
  }

  for (const isOver of [true, false])
    test(`goes straight to the present game, ${isOver ? 'after' : 'without'} the end of its own`, async () => {
      const { room, sleeper } = await sleeping(isOver);
      await handOver(room.host, room.phones[1]);
      await playOn(room, 3);
      await room.reunite();
      expect(roundsOf(room.phones)).toEqual([4]);
      expect(idsOf(sleeper)).toEqual(idsOf(room.host));
      expect(sleeper.past.flatMap(({ games }) => games.map(({ round }) => round))).toEqual(isOver ? [0, 1] : [0]);
    });

  test('first waits for the end of its own game, while the mailbox may still bring it', async () => {
    const { room, sleeper } = await sleeping(false);
    await room.host.endsPhases();
    const ending = [...room.host.held.values()];
    await playOn(room, 3);
    sleeper.mailbox = 'pending';
    await room.reunite();
    await sleeper.restart();
    await room.settle();
    expect(sleeper.view.round).toBe(1);
    sleeper.receive(ending);
    await room.wait(12);
    expect([sleeper.view.round, sleeper.past.at(-1).games[0].round]).toEqual([4, 1]);
  });

  test('is asked first, if its game has no end and the people there are strangers', async () => {
    const { room, sleeper } = await sleeping(false);
    await room.host.endsPhases();
    const regulars = room.phones.slice(1, -1);
    await room.host.commands((it) => it.lodge(['A', 'B', 'C', 'D'], true));
    for (const phone of regulars) await phone.does((player) => player.takePart(false));
    await playOn(room, 2);
    await room.reunite();
    await room.wait(30);
    expect([sleeper.view.round, sleeper.view.hosting.hasGoneOn]).toEqual([1, true]);
    await sleeper.inherits((it) => it.changeSides());
    expect([roundsOf(room.phones), sleeper.view.hosting.hasGoneOn]).toEqual([[3], false]);
  });

  test('learns the new secret from the one roster that is kept for it', async () => {
    const { room, sleeper } = await sleeping(true, 7);
    const { host } = room;
    await playOn(room);
    await host.commands((it) => it.remove(room.phones[1].key));
    await playOn(room, 2);
    const [{ migrationEntries }] = otherSecrets(host.ledger, host.view.access, true);
    expect(migrationEntries).toHaveLength(1);
    sleeper.receive(migrationEntries.map((id) => host.held.get(id)));
    expect(sleeper.view.access.untried).toEqual([host.view.access.secret]);
    await room.reunite();
    expect(sleeper.view.access).toMatchObject({ secret: host.view.access.secret, untried: [] });
  });

  test('is told by that roster that it was removed, and a stranger that the link is old', async () => {
    const { room, sleeper } = await sleeping(true, 7);
    const { host } = room;
    await playOn(room);
    await host.commands((it) => it.remove(sleeper.key));
    await playOn(room, 2);
    const stranger = await room.add('Stranger');
    stranger.secrets = [room.firstSecret];
    await stranger.restart();
    const [{ migrationEntries }] = otherSecrets(host.ledger, host.view.access, true);
    for (const phone of [sleeper, stranger]) phone.receive(migrationEntries.map((id) => host.held.get(id)));
    expect([sleeper.view.standing, stranger.view.standing]).toEqual(['removed', 'outdated']);
  });

  test('and plays by code can open the host’s answer, though the secret has changed', async () => {
    const { room, sleeper } = await sleeping(true, 7);
    await room.host.commands((it) => it.remove(room.phones[1].key));
    await playOn(room, 2);
    const transferOf = ({ ledger, view, seed, held }) => ({
      ledger,
      view,
      seed,
      ...view.access,
      entries: [...held.values()],
      isShared: () => false,
    });
    const { ask } = await openParcel(transferOf(room.host), parcelForHost(transferOf(sleeper)));
    sleeper.receive((await openParcel(transferOf(sleeper), answerTo(transferOf(room.host), ask))).entries);
    await room.settle();
    expect(sleeper.view.round).toBe(3);
  });

  test('and was voted out as host is asked, though nobody it knows still plays', async () => {
    const room = await clubAt(1, 6);
    const [former, successor, ...others] = room.phones;
    await allBut(room, former);
    await elect(successor, others);
    await successor.endsPhases();
    await successor.commands((it) => it.lodge(['A', 'B', 'C', 'D'], true));
    for (const phone of others) await phone.does((player) => player.takePart(false));
    await playOn(room, 2);
    await room.reunite();
    await former.inherits((it) => it.changeSides());
    expect(roundsOf(room.phones)).toEqual([3]);
  });
});

it.each([2, 3])('games go on being archived among sleeps, lost caches and changes of host (seed %i)', async (seed) => {
  const { counts } = await chaosClub(seed);
  expect(counts['club: games read back']).toBeGreaterThan(0);
});

test('talk that used up one game’s share leaves the next game its own', async () => {
  const { chatBytes } = BUDGETS;
  BUDGETS.chatBytes = 2 * BUDGETS.minBytes;
  try {
    const room = await dealt(5);
    await room.host.endsPhases();
    const says = (text) => room.host.does((player) => player.chat(text));
    await says('One').then(() => says('Two'));
    await expect(says('Three')).rejects.toThrow('too-many');
    await room.host.commands((it) => it.again(0, false));
    await says('Four');
    expect(room.phones[1].view.chat.map(({ text }) => text)).toEqual(['Four']);
  } finally {
    BUDGETS.chatBytes = chatBytes;
  }
});

test('a move in a room that can hold no more is refused by name, and never looks sent', async () => {
  const room = await dealt(5);
  const [, guest] = room.phones;
  guest.isFull = true;
  await expect(guest.isReady()).rejects.toThrow('overflowing');
  expect(guest.now.voices[0].ready.last).toBe(null);
});
