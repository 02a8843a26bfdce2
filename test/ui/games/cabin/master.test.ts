import { beforeEach, expect, test } from 'vitest';
import { overseer } from '../../../../src/ui/games/cabin/master';
import { language } from '../../../../src/ui/locales/language';
import { CROWD, table } from '../../../engine/cabin/table';
import { plain } from '../../../support/story-replays';

const SEATS = { eng: 'engineer', psy: 'psychologist', head: 'headman', exo: 'exorcist', scr: 'scrounger', ...CROWD };
const named = { names: Object.keys(SEATS) };
const pendingIn = (game) => overseer.pending(named, game.state).map(({ text }) => plain(text));

beforeEach(() => language.choose('en'));

test('a mass trap and poison are pending until the day on which they kill', () => {
  const game = table(SEATS);
  game.day('b1 mass-trap x 2', 'b2 poison y');
  expect(pendingIn(game)).toEqual([
    'A mass trap in x’s room goes off on day 3. b1 set it.',
    'y dies of poison today. b2 gave it.',
    'The baddies have 0 mass traps and 1 dose of poison left.',
  ]);
  expect(game.day().died).toEqual(['y']);
  expect(pendingIn(game).slice(0, -1)).toEqual(['A mass trap in x’s room goes off today. b1 set it.']);
  expect(game.day().died).toEqual(['x']);
  expect(pendingIn(game).slice(0, -1)).toEqual([]);
});

test('what a night leaves is pending until its day is over', () => {
  const game = table(SEATS, { poltergeist: true });
  game.night('psy scare x', 'eng fortify y', 'head expel z', 'exo runes', 'scr borrow eng');
  expect(pendingIn(game).slice(0, -1)).toEqual([
    'z is expelled: their votes weigh nothing today.',
    'scr adds eng’s trust to today’s morning vote.',
    'x is scared, and will do a random action today.',
    'y’s room is fortified against new traps today.',
    'The poltergeist can break nothing in the garage today.',
  ]);
  game.day();
  expect(pendingIn(game).slice(0, -1)).toEqual([]);
});

test('a clone is shown as out, with whoever voices it, and can be poisoned', () => {
  const game = table(SEATS);
  game.day('b1 trap x', 'eng clone');
  const { isOut, tags } = overseer.seat(named, game.state, game.seat('x'));
  expect([isOut, plain(tags[0])]).toEqual([true, 'a clone, voiced by eng']);
  expect(overseer.seat(named, game.state, game.seat('b1'))).toEqual({ ink: 'bad', isOut: false, tags: ['trust 3'] });
  game.day('b1 poison x');
  expect(pendingIn(game)[0]).toBe('x dies of poison today. b1 gave it.');
});
