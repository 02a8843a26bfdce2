import { expect, test } from 'vitest';
import { GAMES } from '../../../src/engine/games';
import { draftLobby } from '../../../src/room/host/dealing';
import { totalsOf } from '../../../src/room/scores/totals';
import { LIMITS } from '../../../src/room/wire/limits';
import { listGames } from '../../../src/ui/screens/past-games/list-games';
import { clubAt, handOver, playOn } from '../../support/club';
import { dealtByDealer } from '../../support/dealer-room';
import { dealt, forestAt, lobby } from '../../support/memory-room';
import { exile, sharedScores } from '../../support/scores';

const rowOf = (phone, name) => phone.view.scores.standings.find((row) => row.name === name);
const gamesByName = (phone) => Object.fromEntries(phone.view.scores.standings.map(({ name, games }) => [name, games]));

function expectToAgree(first, ...others) {
  for (const phone of others) expect(sharedScores(phone.view)).toEqual(sharedScores(first.view));
  expect(first.view.scores.isDisputed).toBe(false);
}

test('a win is ten points and a survival three, and equal points share a place', async () => {
  const room = await forestAt(1);
  const { wolves, hares, mole, host } = room;
  expect(host.view.scores).toMatchObject({ played: 0, standings: [], last: null });
  await exile(room, wolves[0]);
  await wolves[1].declares({ do: 'eat', on: mole.seat });
  await room.endPhase();
  await exile(room, wolves[1]);

  const rows = (phones) => phones.map((phone) => rowOf(host, phone.name));
  expect(rows(hares)).toMatchObject(Array(2).fill({ place: 1, games: 1, wins: 1, survivals: 1, points: 13 }));
  expect(rows([mole])).toMatchObject([{ place: 3, wins: 1, survivals: 0, points: 10 }]);
  expect(rows(wolves)).toMatchObject(Array(2).fill({ place: 4, games: 1, wins: 0, survivals: 0, points: 0 }));
  const seats = hares.map(({ seat }) => seat);
  expect(host.view.scores.last.honours).toEqual([{ kind: 'sharp-voter', seats, count: 2, of: 2 }]);
  expect(mole.view.scores.standings.filter(({ isMe }) => isMe)).toMatchObject([{ name: mole.name }]);
  expectToAgree(...room.phones);
});

test('a latecomer, a sleeper, a table screen and a reloaded phone agree, under a new host', async () => {
  const room = await clubAt(1);
  const [, heir, sleeper, reloaded] = room.phones;
  sleeper.online = false;
  await playOn(room);
  await handOver(room.host, heir);
  await playOn(room);
  const [late, screen] = [await room.join('Late'), await room.add('Screen')];
  await reloaded.restart({ cache: false });
  await room.reunite();
  await room.wait(12);
  if (sleeper.view.hosting.hasGoneOn) await sleeper.inherits((it) => it.changeSides());

  expect(late.ledger.record.firstRound).toBe(3);
  expectToAgree(heir, room.host, sleeper, reloaded, late, screen);
  expect(late.view.scores.standings).toMatchObject(Array(5).fill({ games: 3, survivals: 3, points: 9 }));
  const held = [{ round: 2, game: 'forest', dealtAt: null, open: async () => null }];
  expect(listGames(late.view.scores, held).map(({ number, open }) => [number, Boolean(open)])).toEqual([
    [3, true],
    [2, false],
    [1, false],
  ]);
});

test('a dealer keeps the scores, and is not in them', async () => {
  const room = await dealtByDealer(5);
  await room.organiser.endsPhases();
  await room.organiser.commands((host) => host.again(0, true));
  expectToAgree(...room.phones);
  expect(Object.keys(gamesByName(room.dealer))).toEqual(['Host', 'Guest 1', 'Guest 2', 'Guest 3', 'Guest 4']);
});

test('each seat of an ending leads to its row, even once its player has left', async () => {
  const room = await dealt(5);
  await room.host.endsPhases();
  const [host, leaver] = room.phones;
  const keys = room.phones.toSorted((a, b) => a.seat - b.seat).map(({ key }) => key);
  await leaver.does((player) => player.leave());
  expect(host.view.stage.play.credited).toEqual(keys);
  expect(host.view.scores.standings.map(({ person }) => person).sort()).toEqual(keys.toSorted());
});

test('an abandoned game counts for nothing', async () => {
  const room = await forestAt(2);
  await room.host.commands((host) => host.again(0, true));
  expect(room.host.view.scores.played).toBe(0);
  await room.host.endsPhases();
  expect(room.host.view.scores).toMatchObject({ played: 1, games: [{ round: 1, winner: 'draw' }] });
  expect(rowOf(room.host, 'Host').games).toBe(1);
});

test('a sleeper counts a game that an older app followed with an abandoned one', async () => {
  const room = await dealt(5, { format: 1 });
  const [host, sleeper] = room.phones;
  expect(sleeper.view.scores.played).toBe(0);
  sleeper.online = false;
  await host.endsPhases();
  // An older app writes no checkpoints.
  const { lobby: terms } = host.ledger.record.rounds[0];
  for (const round of [1, 2])
    await host.commands((it) => it.context.append(draftLobby(it.device, round, terms, false)));
  await room.reunite();
  expect(sleeper.view.scores.played).toBe(1);
});

test('scores follow a key: through a rename, a leave, a namesake and a return', async () => {
  const room = await dealt(6);
  const [host, renamed, leaver, pest] = room.phones;
  await host.endsPhases();
  await host.commands((it) => it.again(0, false));
  await renamed.does((player) => player.join('Ann', true));
  await leaver.does((player) => player.leave());
  await room.join('Guest 2');
  await host.commands((it) => it.start());
  await playOn(room);
  expect(gamesByName(host)).toMatchObject({ Ann: 2, 'Guest 2': 1, 'Guest 2 (2)': 1 });
  expect(rowOf(host, 'Guest 2 (2)')).toMatchObject({ person: leaver.key, isAway: true });

  await leaver.does((player) => player.comeBack());
  await playOn(room, 2);
  expect(rowOf(host, 'Guest 2 (2)')).toMatchObject({ person: leaver.key, isAway: false, games: 2 });
  expectToAgree(...room.phones);
  await host.commands((it) => it.remove(pest.key));
  expect(rowOf(host, pest.name)).toBeUndefined();
});

test('local players keep their scores when the host changes, and a bot that is taken out is forgotten', async () => {
  const room = await lobby(3);
  const [host, heir] = room.phones;
  await host.commands((it) => it.lodge(['Gran'], false));
  await host.commands((it) => it.lodge(['Acorn'], true));
  await host.commands((it) => it.start());
  await playOn(room);
  await handOver(host, heir);
  await heir.endsPhases();
  expect([rowOf(heir, 'Gran'), rowOf(heir, 'Acorn')]).toMatchObject([
    { games: 2, bot: false, isAway: false },
    { games: 2, bot: true, isAway: false },
  ]);
  expect(heir.view.scores.last.names).toEqual(['Host', 'Guest 1', 'Guest 2', 'Gran', 'Acorn']);

  await heir.commands((it) => it.again(1, false));
  await heir.commands((it) => it.remove(heir.view.members.find(({ name }) => name === 'Acorn').key));
  expect(rowOf(host, 'Acorn')).toBeUndefined();
  expectToAgree(...room.phones);
});

test('a seat that changed hands is a game for both, and its outcome is the last holder’s', async () => {
  const room = await dealt(5);
  const [host, replaced, leaver] = room.phones;
  const substitute = await room.join('Sub', false);
  await host.commands((it) => it.handSeat(replaced.seat, substitute.key));
  await leaver.does((player) => player.leave());
  await host.endsPhases();
  expect([replaced, substitute, leaver].map(({ name }) => rowOf(host, name))).toMatchObject([
    { games: 1, survivals: 0 },
    { games: 1, survivals: 1 },
    { games: 1, survivals: 1, isAway: true },
  ]);
  expect(host.view.scores.last.names.slice(1, 3)).toEqual(['Guest 1 → Sub', 'Guest 2']);
});

test('totals that a host makes up are disputed by whoever saw the game', async () => {
  const room = await dealt(5);
  await room.host.endsPhases();
  await room.host.commands((host) => {
    const append = host.context.append.bind(host.context);
    host.context.append = ({ scores, ...draft }) =>
      append({ ...draft, scores: { ...scores, people: scores.people.map((one) => ({ ...one, wins: 9 })) } });
    return host.again(0, false);
  });
  expect(room.phones[1].view.scores.isDisputed).toBe(true);
});

test('over the limits, the oldest games go unlisted and those who left longest ago are forgotten', async () => {
  const room = await dealt(5);
  await room.host.endsPhases();
  const { record } = room.host.ledger;
  const tally = { name: 'Gone', bot: false, games: 1, wins: 0, survivals: 0, foresight: 0 };
  const scores = {
    played: 70,
    games: Array(LIMITS.scoredGames).fill({ round: 0, game: 'cabin', winner: 'baddies', dealtAt: null }),
    people: Array.from({ length: LIMITS.scoredPeople }, (_, i) => ({ ...tally, person: `person ${i}` })),
    last: null,
  };
  const { played, games, people } = totalsOf({ ...record, checkpoints: [{ round: 0, scores }] }, GAMES);
  expect([played, games.length, games.at(-1).game]).toEqual([71, LIMITS.scoredGames, 'forest']);
  expect([people.length, people[0].person, people.at(-1).name]).toEqual([LIMITS.scoredPeople, 'person 5', 'Guest 4']);
});
