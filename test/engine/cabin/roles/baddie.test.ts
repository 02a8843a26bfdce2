import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

test('the later of two equal baddie actions is refused, until the first is changed', () => {
  const game = table(CROWD);
  expect(game.day('b1 sabotage', 'b2 sabotage').refused).toEqual(['b2']);
  expect(game.day('b1 trap x', 'b1 trap y', 'b1 steal', 'b2 trap z')).toMatchObject({ refused: [], died: ['z'] });
  expect(game.day('b1 scavenge', 'b2 scavenge').refused).toEqual([]);
});

test('a graduate has no baddie action', () => {
  expect(table(CROWD).day('x sabotage').refused).toEqual(['x']);
});

test('a charge is used only when the trap or poison is really placed', () => {
  const game = table({ ann: 'blonde', ...CROWD });
  game.haunt('b1', 'block').day('b1 poison x', 'b2 mass-trap y 1', 'ann lure b2');
  expect(game.view('b2').charges).toEqual({ 'mass-trap': 1, poison: 2 });
  expect(game.day('b1 poison y', 'b2 mass-trap x 4').died).toEqual([]);
  expect(game.view('b2').charges).toEqual({ 'mass-trap': 0, poison: 1 });
  expect(game.until('day').offer('b1', 'mass-trap').unavailable).toBe('no-charges');
});

test('poison kills in the closet, and kills the Athlete', () => {
  const game = table({ ath: 'athlete', ...CROWD }, { trust: { ath: 1 } });
  game.day('b1 poison ath', 'ath scavenge', 'x follow ath');
  expect(game.closet).toEqual(['ath']);
  expect(game.day().died).toEqual(['ath']);
  expect(game.closet).toEqual([]);
});

test('a second dose does not put off the first', () => {
  const game = table(CROWD);
  game.day('b1 poison x');
  expect(game.haunt('b1', 'target', 'x').day('b1 poison y').died).toEqual(['x']);
});

test.each([1, 2, 3, 4])('a mass trap with timer %i fires that many days later', (timer) => {
  const game = table(CROWD);
  const days = [game.day(`b1 mass-trap x ${timer}`), ...Array.from({ length: 5 }, () => game.day())];
  expect(days.findIndex(({ died }) => died.includes('x'))).toBe(timer);
});

test.each([0, 5])('a timer of %i is refused', (timer) => {
  expect(table(CROWD).day(`b1 mass-trap x ${timer}`).refused).toEqual(['b1']);
});

test('a mass trap spares its owner in the closet, and is then gone', () => {
  const game = table(CROWD, { trust: { x: 1 } });
  game.day('b1 mass-trap x 1', 'x scavenge', 'y follow x');
  expect(game.day().died).toEqual([]);
  game.morning('y vote x');
  expect(game.day().died).toEqual([]);
});

test('a mass trap kills visitors, a baddie too, but not those who watch from home', () => {
  const game = table({ ann: 'blonde', para: 'paranoid', ...CROWD });
  game.day('b1 mass-trap x 1');
  expect(game.day('ann lure x', 'para probe x', 'b1 trap x', 'b2 poison x').died).toEqual(['ann', 'x', 'b1']);
});

test('a mass trap outlives its owner', () => {
  const game = table({ ath: 'athlete', ...CROWD });
  game.day('b1 mass-trap x 1');
  expect(game.day('ath snap x', 'y guard x').died).toEqual(['x', 'y']);
});

test('the bus is destroyed at once: no trap kills and nothing is found out after it', () => {
  const game = table({ head: 'headman', ...CROWD }, { bus: 0 });
  const { died, told } = game.day('b1 sabotage', 'b2 trap x', 'head check b1', 'y scavenge');
  expect([died, told.head, game.board.garage]).toEqual([[], [], 0]);
  expect(game.board.end).toMatchObject({ ending: 'bus-destroyed', winner: 'baddies' });
});

test('a guarded empty bus is not destroyed', () => {
  const game = table(CROWD, { bus: 0 });
  game.day('b1 sabotage', 'x guard-bus');
  expect(game.turn.winner).toBeNull();
});
