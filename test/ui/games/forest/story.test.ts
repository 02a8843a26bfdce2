import { describe, expect, test } from 'vitest';
import { forest } from '../../../../src/engine/forest';
import { tell } from '../../../../src/ui/games/forest/story';
import { digest } from '../../../../src/ui/screens/story/passages';
import { shortened } from '../../../../src/ui/screens/story/shapes';
import * as told from '../../../support/story-replays';

const replays = Array.from({ length: 64 }, (_, seed) =>
  told.replayOf(forest, forest.defaultSetup, 5 + (seed % 16), seed),
);

const ACTIONS = {
  eat: [/prey/, /добычу/],
  rob: [/rob/, /запасами/],
  restore: [/food/, /еду/],
  dig: [/digs/, /роет/],
  suspect: [/suspects/, /подозревает/],
};
const ENDINGS = {
  bluff: [/pretends/, /делает вид/],
  right: [/Rightly/, /Так и есть/],
  wrong: [/Wrongly/, /напрасно/],
  late: [/wolves come first/, /волки успевают/],
  beaver: [/no harm/, /не убудет/],
  half: [/Half/, /Половины/],
  bare: [/bare/, /пусто/],
  refilled: [/full again/, /снова полна/],
  whole: [/Nothing was missing/, /всё цело/],
  predator: [/A predator/, /хищник!/],
  herbivore: [/A herbivore/, /травоядный/],
  bite: [/prey\.$/, /\u2069\.$/],
};
const isPredator = ({ role }) => role === 'wolf' || role === 'fox';

/** How a pick must have ended, going by the states and the declarations alone. */
function endingOf({ before, after, queue }, { seat, move }) {
  const target = before.animals[move.on];
  const acts = (one) => after.animals[one].gone !== 'eaten';
  if (move.do === 'suspect') return isPredator(before.animals[seat]) ? 'bluff' : isPredator(target) ? 'right' : 'wrong';
  if (!acts(seat)) return 'late';
  if (move.do === 'dig') return isPredator(target) ? 'predator' : 'herbivore';
  if (move.do === 'rob') return target.role === 'beaver' ? 'beaver' : target.thefts > 0 ? 'bare' : 'half';
  const robbed = queue.some((one) => one.move.do === 'rob' && one.move.on === move.on && acts(one.seat));
  return move.do === 'eat' ? 'bite' : target.thefts > 0 || robbed ? 'refilled' : 'whole';
}

describe.each(['en', 'ru'])('the stories of random Forest games, in %s', async (code) => {
  const stories = await told.inLanguage(code, () => replays.map((replay) => tell(replay)));
  const chapters = replays.flatMap((replay, game) =>
    replay.steps.map((step, i) => {
      const chapter = stories[game].chapters[i];
      return { ...step, replay, chapter, says: told.checker(chapter, code) };
    }),
  );

  test('are made of whole sentences', () => stories.forEach((story) => told.expectWholeSentences(story, code)));

  test('tell every pick of every night, how it ended, and draw its arrow', () => {
    const seen = new Set();
    for (const step of chapters.filter(({ before }) => before.phase.kind === 'night')) {
      for (const { seat, move } of step.queue) {
        const ending = endingOf(step, { seat, move });
        seen.add(ending);
        step.says([seat, move.on], [ACTIONS[move.do], ENDINGS[ending]]);
      }
      const arrows = step.chapter.arrows.map(({ from, to }) => [from, to]);
      expect(arrows.sort()).toEqual(step.queue.map(({ seat, move }) => [seat, move.on]).sort());
    }
    expect([...seen].sort()).toEqual(Object.keys(ENDINGS).sort());
  });

  test('tell every ballot, and why each animal left, with no turning point besides', () => {
    const seen = new Set();
    for (const { before, after, queue, replay, chapter, says } of chapters) {
      const who = (test) => queue.filter(({ move }) => test(move)).map(({ seat }) => seat);
      for (const { move } of queue.filter(({ move }) => 'vote' in move)) {
        const voters = who(({ vote }) => vote === move.vote);
        says([move.vote, ...voters], [[/against/, /получает/]], [voters.length]);
      }
      const leavers = after.animals.filter(({ gone, seat }) => gone && !before.animals[seat].gone);
      const lines = leavers.map(({ seat, gone }) => {
        seen.add(gone);
        if (gone === 'eaten')
          return says([seat, ...who((move) => move.do === 'eat' && move.on === seat)], [[/eaten/, /добычей/]]);
        if (gone === 'exiled')
          return says([seat], [[/exiled/, /изгнание/]], [who(({ vote }) => vote === seat).length, queue.length]);
        const first = replay.steps.findLast((step) => step.before.animals[seat].thefts === 0).before.phase.number;
        return says(
          [seat, ...who((move) => move.do === 'rob')],
          [[/hungry/, /запасы уносит/]],
          [first, before.phase.number],
        );
      });
      const turns = told.linesOf(chapter).filter(({ turn }) => turn);
      expect(turns.map(({ text }) => text).sort()).toEqual(lines.map(({ text }) => text).sort());
    }
    expect(seen.size).toBe(3);
  });
});

test('the chart counts the living and their supplies, and every page can be drawn', () => {
  for (const replay of replays.slice(0, 16).filter((_, i) => i % 3 === 0)) {
    const story = tell(replay);
    for (const [i, { after }] of replay.steps.entries()) {
      const alive = after.animals.filter(({ gone }) => !gone);
      const { counts, seats } = story.chart.moments[i + 1];
      expect(counts).toEqual([alive.filter((one) => !isPredator(one)).length, alive.filter(isPredator).length]);
      expect(seats.filter(({ standing }) => standing === 'free').map(({ level }) => level)).toEqual(
        alive.map(({ thefts }) => 2 - thefts),
      );
    }
    told.expectDrawable(story);
  }
});

test('a replay that stops short has no ending, even with no phase at all', () => {
  for (const phases of [0, 2]) {
    const story = tell({ ...replays[5], steps: replays[5].steps.slice(0, phases) });
    expect([story.ending, story.chapters.length]).toEqual([null, phases]);
    told.expectDrawable(story);
  }
});

test('a running game is told as far as it has gone, and its climax is where the losers last lost most', () => {
  for (const replay of replays.slice(0, 16)) {
    const whole = tell(replay);
    const phases = replay.steps.length - 1;
    expect(tell(told.prefixOf(replay, phases)).chapters).toEqual(whole.chapters.slice(0, phases));

    const { winner } = replay.steps.at(-1).after;
    const isLoser = (one) => winner === 'draw' || isPredator(one) === (winner === 'herbivores');
    const losses = replay.steps.map(
      ({ before, after }) =>
        after.animals.filter((one) => isLoser(one) && one.gone && !before.animals[one.seat].gone).length,
    );
    expect(losses[whole.climax - 1]).toBe(Math.max(...losses));
    expect(losses.slice(whole.climax)).not.toContain(Math.max(...losses));
  }
  expect(tell(told.prefixOf(replays[0], 0)).climax).toBeNull();
});

test('the filter tells apart names that hold each other, or that are words of the story', async () => {
  const replay = replays[2];
  const lengths = async (names) => {
    const story = await told.inLanguage('en', () => tell({ ...replay, names }));
    return names.map((_, seat) => digest(story, seat).flatMap(({ lines }) => lines).length);
  };
  const plainly = await lengths(replay.names);
  expect(new Set(plainly).size).toBeGreaterThan(1);
  expect(await lengths(['Ann', 'Ann (2)', 'Anna', 'suspects', 'Wolf', '.*', 'אן'])).toEqual(plainly);
});

test('a name on a drawing is cut by its breadth, and keeps the number of a look-alike', () => {
  const names = ['Alexandra', 'WWWWWWWWW', 'Maximiliana (2)'];
  expect(names.map((name) => shortened(name, 10))).toEqual(['Alexandra', 'WWWWW…', 'Maxi…(2)']);
});
