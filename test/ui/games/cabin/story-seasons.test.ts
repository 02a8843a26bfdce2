// The story under seasons other than the book's, and while the game is still running.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cabin, SEASON_LIMITS, seasonOf, versions } from '../../../../src/engine/cabin';
import { tell } from '../../../../src/ui/games/cabin/story';
import { highlights } from '../../../../src/ui/screens/story/passages';
import { seasons } from '../../../engine/cabin/setups';
import { staged } from './staged';
import * as told from '../../../support/story-replays';

const games = fc
  .sample(fc.tuple(seasons, fc.integer(SEASON_LIMITS.players)), { seed: 1, numRuns: 40 })
  .map(([setup, players], seed) => told.replayOf(cabin, setup, players, seed));

const textsOf = (story) => story.chapters.flatMap(told.linesOf).map(({ text }) => told.plain(text));
const inEnglish = (replay) => told.inLanguage('en', () => tell(replay));

describe.each(['en', 'ru'])('over random seasons, in %s', async (code) => {
  const stories = await told.inLanguage(code, () => games.map((replay) => tell(replay)));

  test('every line is a whole sentence, with no identifier left in it', () => {
    for (const story of stories) {
      told.expectWholeSentences(story, code);
      expect(textsOf(story).filter((text) => /[a-z]-[a-z]|\[object|[${}]/.test(text))).toEqual([]);
    }
  });

  test('a running game’s story is the start of the whole, and has no ending', async () => {
    await told.inLanguage(code, () => {
      for (const [i, replay] of games.entries()) {
        for (const phases of new Set([0, i % replay.steps.length, replay.steps.length - 1])) {
          const story = tell(told.prefixOf(replay, phases));
          expect(story.ending).toBeNull();
          expect(story.chapters).toEqual(stories[i].chapters.slice(0, phases));
          expect(story.chart.moments).toEqual(stories[i].chart.moments.slice(0, phases + 1));
          expect(story.climax === null).toBe(phases < 3);
          told.expectDrawable(story, [phases]);
        }
      }
    });
  });

  test('the chart, the cast and the ending go by the season', () => {
    for (const [i, { setup, names }] of games.entries()) {
      const { partsNeeded, startParts, baddieCount, days } = seasonOf(setup, names.length);
      const { chart, cast, ending } = stories[i];
      expect([chart.most, chart.moments[0].counts[0]]).toEqual([partsNeeded, startParts]);
      expect(cast.filter(({ ink }) => ink === 'bad')).toHaveLength(baddieCount);
      if (days !== 10) expect(ending.cause).not.toMatch(/\bten\b|десять/i);
    }
  });
});

test('a season’s name heads its story, and a game under rules 1 has none', async () => {
  const named = told.replayOf(cabin, { ...cabin.defaultSetup, name: '<b>Winter</b>' }, 8, 0);
  expect((await inEnglish(named)).season).toBe('<b>Winter</b>');

  const first = versions.find(({ rules }) => rules === 1);
  const story = await inEnglish(told.replayOf(first, first.defaultSetup, 16, 0));
  expect([story.season, story.chart.most]).toEqual([undefined, 8]);
  told.expectWholeSentences(story, 'en');
});

test('of two who share a role, each is credited with their own deed', async () => {
  const replay = staged({ roles: ['photographer', 'photographer', 'blonde'] }, [
    { 0: { do: 'photos', on: 2, delta: 1 }, 1: { do: 'photos', on: 2, delta: -1 } },
  ]);
  expect(textsOf(await inEnglish(replay)).slice(-2)).toEqual([
    'Cob’s trust rises from 3 to 4 after Aob’s photos.',
    'Cob’s trust falls from 4 to 3 after Bob’s photos.',
  ]);
});

test('where silence is a vote for one’s own release, the story says why nobody left the closet', async () => {
  const release = { vote: 'release' };
  const replay = staged({ roles: ['headman'], setup: { selfVoteInRelease: true } }, [
    { 0: { vote: 'lock' } },
    { 0: { vote: 1 } },
    {},
    { 0: release },
    { 2: { vote: 1 } },
  ]);
  expect(textsOf(await inEnglish(replay)).at(-1)).toBe('Aob is ahead, but isn’t in the closet, so it stays shut.');
});

describe('the day that mattered', () => {
  // Seats 6 and 7 are the baddies.
  const day = (moves) => [{ 0: { vote: 'release' } }, {}, moves];
  const climaxOf = async (table, ...days) => {
    const story = await inEnglish(staged(table, days.flatMap(day)));
    return story.chapters[story.climax - 1].title;
  };
  const busy = Object.fromEntries([0, 1, 2, 3, 4, 5].map((seat) => [seat, { do: 'guard', on: 7 }]));

  test('is one with a death, not the busiest or the last', async () => {
    expect(await climaxOf({}, busy, { 6: { do: 'trap', on: 1 } }, { 0: { do: 'scavenge' } })).toBe('Day 2');
  });

  test('is the one that did most for the winners', async () => {
    const days = [{ 0: { do: 'snap', on: 7 } }, { 6: { do: 'trap', on: 1 } }];
    const mend = { 2: { do: 'scavenge' }, 3: { do: 'install' } };
    const table = { roles: ['athlete'], setup: { days: 3, partsNeeded: 4 } };
    expect(await climaxOf(table, ...days, mend)).toBe('Day 1');
    expect(await climaxOf(table, ...days, {})).toBe('Day 2');
  });

  test('is the one on which the bus is wrecked, whatever came before', async () => {
    const massacre = { 0: { do: 'snap', on: 2 }, 6: { do: 'trap', on: 1 } };
    const table = { roles: ['athlete'], setup: { startParts: 0 } };
    expect(await climaxOf(table, massacre, { 6: { do: 'sabotage' } })).toBe('Day 2');
  });

  test('has a turning point if any day has one, and the picture keeps those however few fit', async () => {
    for (const story of await told.inLanguage('en', () => games.map((replay) => tell(replay)))) {
      const turnsIn = (chapter) => told.linesOf(chapter).filter(({ turn }) => turn);
      const climax = story.chapters[story.climax - 1];
      const turns = turnsIn(climax);
      const days = story.chapters.filter(({ title }) => title.startsWith('Day'));
      expect(days).toContain(climax);
      expect(turns.length > 0).toBe(days.flatMap(turnsIn).length > 0);
      expect(highlights(story, turns.length).flatMap(({ lines }) => lines)).toEqual(turns);
    }
  });
});
