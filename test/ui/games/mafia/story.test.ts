// Stories of seeded random decks, held against the games' declarations, events and states.
import { describe, expect, test } from 'vitest';
import { mafia } from '../../../../src/engine/mafia';
import { rulesOf } from '../../../../src/ui/games/mafia/cards/wording';
import { tell } from '../../../../src/ui/games/mafia/story';
import { digest } from '../../../../src/ui/screens/story/passages';
import { randomTable } from '../../../support/mafia-decks';
import { repeats } from '../../../support/sample';
import * as told from '../../../support/story-replays';

const replays = Array.from({ length: repeats(400, 60) }, (_, seed) => {
  const { setup, players } = randomTable(`story ${seed}`);
  return told.replayOf(mafia, setup, players, seed);
});

const playersIn = (text) => told.seatsIn(text).filter((seat) => seat >= 0);
const secretsOf = (step, type) => told.secretsOf(step).filter((secret) => secret.type === type);
const leaversOf = ({ before, after }) => after.players.filter(({ gone, seat }) => gone && !before.players[seat].gone);

/** The lines that begin with the first of these seats, and name all the others. */
const about = (lines, [first, ...others]) =>
  lines.filter(({ text }) => playersIn(text)[0] === first && others.every((seat) => playersIn(text).includes(seat)));

describe.each(['en', 'ru'])(`the stories of ${replays.length} random Mafia decks, in %s`, async (code) => {
  const stories = await told.inLanguage(code, () => replays.map((replay) => tell(replay)));
  const chapters = replays.flatMap(({ steps }, game) =>
    steps.map((step, i) => ({ ...step, chapter: stories[game].chapters[i] })),
  );
  const nights = chapters.filter(({ before }) => before.phase.kind === 'night');

  test('are made of whole sentences', () => {
    // A table's own names may be in either language, so they are taken for a player's.
    const masked = (line) => ({ text: line.text.replace(/\u2068.*?\u2069/g, '\u2068Aob\u2069') });
    for (const story of stories) {
      const passages = (chapter) => ({ passages: [{ lines: told.linesOf(chapter).map(masked) }] });
      told.expectWholeSentences({ chapters: story.chapters.map(passages) }, code);
      expect(JSON.stringify([story.ending, story.cast, story.ownRoles])).not.toMatch(/undefined|null|NaN/);
    }
  });

  test('tell every deed, with whoever stopped or moved it and where it landed', () => {
    const seen = new Set();
    for (const night of nights) {
      const [, dark, hunches] = night.chapter.passages;
      for (const { by, named, targets, movedBy, stopped } of secretsOf(night, 'deed')) {
        seen.add(stopped?.how ?? Math.min(2, movedBy.length));
        const seats = [by, ...named, ...(stopped ? [stopped.by] : [...movedBy, ...targets])];
        expect(
          about(dark.lines, seats).filter(({ picture }) => picture),
          seats.join(),
        ).toHaveLength(1);
        const arrows = night.chapter.arrows.filter(({ from }) => from === by);
        expect(arrows.some(({ to }) => to === named[0])).toBe(true);
        expect(arrows.some(({ way }) => way === 'went')).toBe(!stopped);
      }
      expect(hunches.lines.map(({ text }) => playersIn(text))).toEqual(
        secretsOf(night, 'suspicion').map(({ by, on }) => [by, on]),
      );
    }
    expect(seen).toEqual(new Set([0, 1, 2, 'blocked', 'stayed-home']));
  });

  test('tell every attack as a turning point of whoever took it', () => {
    const seen = new Set();
    for (const night of nights) {
      for (const { by, on, guard, result } of secretsOf(night, 'blow')) {
        seen.add(result).add(guard === null ? 'unguarded' : 'guarded');
        const turns = about(night.chapter.passages[3].lines, [guard ?? on, by, on]).map(({ turn }) => turn);
        expect(turns).toContain(result === 'killed' ? 'bad' : 'good');
      }
    }
    expect(seen.size).toBe(5);
  });

  test('tell each departure once, and the winners at the end', () => {
    for (const step of chapters) {
      const departures = told.linesOf(step.chapter).filter(({ turn }) => turn === 'bad');
      expect(departures.map(({ text }) => playersIn(text)[0])).toEqual(leaversOf(step).map(({ seat }) => seat));
      if (!step.after.winner) continue;
      const named = step.chapter.passages.at(-1).lines.flatMap(({ text }) => playersIn(text));
      expect(named).toEqual(expect.arrayContaining(mafia.board(step.after).winners));
    }
  });

  test('give the rules and the holders of each own card that was dealt', async () => {
    await told.inLanguage(code, () => {
      for (const [game, { dealt, setup }] of replays.entries()) {
        const { roles } = stories[game].ownRoles;
        for (const card of setup.deck.cards) {
          const seats = dealt.players.flatMap((player) => (player.card.id === card.id ? player.seat : []));
          const shown = roles.filter(({ name }) => name === card.name).map((one) => [one.seats, one.rules.slice(1)]);
          expect(shown).toEqual(seats.length > 0 ? [[seats, rulesOf(card)]] : []);
        }
      }
    });
  });
});

test('the chart counts the living of each team, and every page can be drawn', () => {
  for (const replay of replays.slice(0, 4)) {
    const story = tell(replay);
    const teams = ['town', 'mafia', 'alone'].filter((team) =>
      replay.dealt.players.some(({ card }) => card.team === team),
    );
    for (const [i, { after }] of replay.steps.entries()) {
      const alive = after.players.filter(({ gone }) => !gone);
      expect(story.chart.moments[i + 1].counts).toEqual(
        teams.map((team) => alive.filter(({ card }) => card.team === team).length),
      );
    }
    told.expectDrawable(story);
  }
});

test('a running game is told as far as it has gone, even with no phase at all', () => {
  for (const replay of replays.slice(0, 12)) {
    const whole = tell(replay);
    for (const phases of [0, replay.steps.length - 1]) {
      const story = tell(told.prefixOf(replay, phases));
      expect([story.ending, story.chapters]).toEqual([null, whole.chapters.slice(0, phases)]);
      told.expectDrawable(story, [phases]);
    }
  }
});

test('a card that is named after a player is not taken for them', () => {
  const replay = replays.find((one) => tell(one).ownRoles.roles.length > 0);
  const { name, seats } = tell(replay).ownRoles.roles[0];
  const seat = replay.names.findIndex((_, at) => !seats.includes(at));
  const linesAbout = (names) => digest(tell({ ...replay, names }), seat).flatMap(({ lines }) => lines).length;
  expect(linesAbout(replay.names.with(seat, name))).toBe(linesAbout(replay.names));
});
