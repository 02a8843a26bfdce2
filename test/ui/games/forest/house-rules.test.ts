import { describe, expect, test } from 'vitest';
import { ballotsIn } from '../../../../src/engine/core';
import { forest } from '../../../../src/engine/forest';
import { briefOf } from '../../../../src/ui/games/forest/brief';
import { tell } from '../../../../src/ui/games/forest/story';
import * as told from '../../../support/story-replays';

const setup = { ...forest.defaultSetup, parity: true, secretBallot: true, tie: 'runoff', lastWords: true };
const replays = Array.from({ length: 12 }, (_, seed) => told.replayOf(forest, setup, 5 + seed, seed));

describe.each(['en', 'ru'])('Forest games with every house rule, in %s', async (code) => {
  const [stories, brief] = await told.inLanguage(code, () => [
    replays.map((replay) => tell(replay)),
    briefOf(setup, 7),
  ]);
  const inCode = (...pair) => pair[code === 'en' ? 0 : 1];
  const chaptersOf = (...kinds) =>
    replays.flatMap(({ steps }, game) =>
      steps.flatMap((step, i) =>
        kinds.includes(step.before.phase.kind)
          ? { step, before: steps[i - 1], chapter: stories[game].chapters[i] }
          : [],
      ),
    );

  test('each story is in whole sentences, and can be drawn', () => {
    for (const story of stories) told.expectWholeSentences(story, code);
    told.expectDrawable(stories[5]);
  });

  test('the story opens every secret ballot, a run-off’s too', () => {
    expect(chaptersOf('runoff').length).toBeGreaterThan(0);
    for (const { step, chapter } of chaptersOf('day', 'runoff')) {
      const cast = ballotsIn(step.queue).map(({ seat, move }) => [seat, move.vote]);
      expect(chapter.arrows.map(({ from, to }) => [from, to])).toEqual(cast);
    }
  });

  test('last words end in the exile, with the count of the vote before them', () => {
    expect(chaptersOf('last-words').length).toBeGreaterThan(0);
    for (const { step, before, chapter } of chaptersOf('last-words')) {
      const { speaker } = step.before.phase;
      const votes = before.queue.filter(({ move }) => move.vote === speaker).length;
      told.checker(chapter, code)([speaker], [[/is exiled/, /в изгнание/]], [votes, before.queue.length]);
    }
  });

  test('a win by parity doesn’t say that the herbivores are gone', () => {
    const won = stories.filter((_, game) => replays[game].steps.at(-1).after.winner === 'predators');
    expect([...new Set(won.map(({ ending }) => ending.cause))]).toEqual([
      expect.stringMatching(inCode(/half/, /не меньше/)),
    ]);
  });

  test('an export’s brief names them', () => {
    expect(brief.rules.join(' ')).toMatch(
      inCode(/half.+Secret ballot.+Run-off.+Last words/, /равенстве.+Тайное.+Второй тур.+Последнее/),
    );
  });
});
