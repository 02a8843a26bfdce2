// The first release's hosts wrote no score sheet. The values here are facts about its files.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { recordAtTable } from '../../src/room/audit/forks';
import { readGameFile } from '../../src/room/codes/game-file';
import { extend } from '../../src/room/record/record';
import { totalsOf } from '../../src/room/scores/totals';
import { fixturesOf } from './fixtures';

const { bytes } = fixturesOf('format-1');

test('a game that the first release finished counts for games, wins and survivals', async () => {
  const evidence = await readGameFile(bytes('forest.nightwood'));
  const record = recordAtTable(evidence);
  for (const entry of evidence.chain) extend(record, entry);
  const { played, people, last } = totalsOf(record, GAMES);
  expect([played, last.honours, last.guesses]).toEqual([1, [], []]);
  expect(people.map(({ name, games, wins, survivals }) => [name, games, wins, survivals])).toEqual([
    ['Ann', 1, 0, 0],
    ['Boris', 1, 0, 0],
    // This seat went to a bot, which has left the room, and then to Zoe.
    ['Хлоя', 1, 0, 0],
    ['Zoe', 1, 1, 1],
    ['Acorn', 1, 1, 1],
    ['Bramble', 1, 1, 1],
  ]);
});

// The audit compares a sheet exactly, so other honours for the same game would make honest saved games fail.
test.each([
  ['forest', ['sharp-voter 3,4: 2/2', 'hunch 3: 2/2', 'digger 4: 2']],
  ['cabin', ['sharp-voter 6: 4/5', 'scapegoat 3: 7', 'mechanic 1,4,6: 2', 'wrecker 2: 2', 'killer 2: 2']],
])('the honours that a game of %s earns stay as they are', async (id, honours) => {
  const { game, steps } = (await audit(await readGameFile(bytes(`${id}.nightwood`)), GAMES)).replay;
  const earned = game.scoring.honours(steps, steps.at(-1).after);
  expect(earned.map(({ kind, seats, count, of }) => `${kind} ${seats}: ${count}${of ? `/${of}` : ''}`)).toEqual(
    honours,
  );
});
