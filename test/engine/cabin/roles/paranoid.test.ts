import { expect, test } from 'vitest';
import { expectEven, sample } from '../../dice';
import { CROWD, table } from '../table';

const SEATS = { para: 'paranoid', psy: 'psychologist', ann: 'blonde', ...CROWD };

test('probe tells what was declared, whatever changed it', () => {
  const game = table(SEATS);
  game.night('psy scare x');
  expect(game.day('para probe x', 'x guard y').told.para).toEqual([{ type: 'intent', do: 'guard', on: 'y' }]);
  expect(game.haunt('y', 'target', 'x').day('para probe y', 'y follow z').told.para).toMatchObject([{ on: 'z' }]);
});

test('probe tells what was given for silence', () => {
  const { told } = table(SEATS, { autoAction: true }).day('para probe x');
  expect(told.para).toEqual([{ ...told.x[0], type: 'intent' }]);
});

test('whoever stays home has no intent, even if scared into something', () => {
  const game = table(SEATS);
  game.night('psy scare x');
  expect(game.day('para probe x').told.para).toEqual([{ type: 'intent', do: null, on: null }]);
});

test('overhear is from night 2, and can be repeated', () => {
  const game = table(SEATS);
  expect(game.offer('para', 'overhear').unavailable).toBe('too-early');
  game.day('x scavenge');
  expect(game.night('para overhear').told.para).toEqual([{ type: 'overheard', who: 'x', do: 'scavenge' }]);
  game.day('y guard x');
  expect(game.night('para overhear').told.para).toEqual([{ type: 'overheard', who: 'y', do: 'guard' }]);
});

test('it draws evenly among the others who really did something yesterday', () => {
  const play = (seed) => {
    const game = table(SEATS, { seed });
    game.haunt('y', 'action', 'install').day('para scavenge', 'ann lure x', 'x scavenge', 'y scavenge', 'b1 steal');
    return Object.values(game.night('para overhear').told.para[0]).slice(1);
  };
  expectEven(sample(150, play), ['ann,lure', 'y,install', 'b1,steal']);
});

test('if nobody did anything, he hears that someone did nothing', () => {
  const game = table({ para: 'paranoid', x: 'classmate' });
  game.day();
  expect(game.night('para overhear').told.para).toEqual([{ type: 'overheard', who: 'x', do: null }]);
});
