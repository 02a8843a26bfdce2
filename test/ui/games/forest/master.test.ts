import { expect, test } from 'vitest';
import { openingState } from '../../../../src/engine/forest/state';
import { overseer } from '../../../../src/ui/games/forest/master';
import { language } from '../../../../src/ui/locales/language';
import { plain } from '../../../support/story-replays';

test('a theft is pending only for an animal that is still in the forest', async () => {
  await language.choose('en');
  const named = { names: ['Ann', 'Bob', 'Cy', 'Di'] };
  const state = openingState(['fox', 'hare', 'hare', 'mole'], false);
  expect(overseer.pending(named, state)).toEqual([]);

  state.animals[1].thefts = 1;
  Object.assign(state.animals[2], { thefts: 2, gone: 'left' });
  expect(overseer.pending(named, { ...state, quiet: 2 }).map(({ text }) => plain(text))).toEqual([
    'Bob has been robbed, and leaves after one more theft.',
    'Phases in a row with nobody leaving: 2. At 6, it is a draw.',
  ]);
  expect(overseer.seat(named, state, 0)).toEqual({ ink: 'bad', isOut: false, tags: [] });
  expect(overseer.seat(named, state, 2)).toEqual({ ink: 'good', isOut: true, tags: ['left hungry'] });
});
