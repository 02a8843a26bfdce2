import { expect, test } from 'vitest';
import { expectEven, sample } from '../dice';
import { baddie, CROWD, table } from './table';

const SEATS = { eng: 'engineer', ath: 'athlete', ann: 'blonde', act: 'actress', ...CROWD };

function withClone(name = 'x', options = {}) {
  const game = table(SEATS, options);
  game.day(`ath snap ${name}`, 'eng clone');
  return game;
}

test('the table sees a day on which nothing happened', () => {
  const cloned = table(SEATS, { revealRoles: true });
  const spared = table(SEATS, { revealRoles: true });
  expect(cloned.day('b1 trap b2', 'eng clone').news).toEqual(spared.day().news);
  const seen = (game) => [game.board, game.turn, game.view('b1'), game.until('day').menu('b1').actions[0]];
  expect(seen(cloned)).toEqual(seen(spared));
});

test('the cloner speaks for the clone, who has a ballot but no action or side', () => {
  const game = withClone('b1');
  expect([game.speaker('b1'), game.faction('b1')]).toEqual(['eng', null]);
  expect([game.view('eng').clone, game.view('b1').dead]).toEqual([game.seat('b1'), true]);
  expect(game.menu('b1')).toEqual({ ballot: ['lock', 'release'], actions: [] });
  expect(game.until('day').menu('b1').actions).toEqual([]);
});

test('a cloner in the closet speaks for the clone, but can’t vote for it', () => {
  const game = withClone('x', { trust: { eng: 1 } });
  game.night('ann seduce eng', 'y vote lock');
  expect([game.closet, game.speaker('x')]).toEqual([['eng'], 'eng']);
  expect(game.morning('x vote y').refused).toEqual(['x']);
});

test('the first preference that died is raised; with none, one of the dead is drawn', () => {
  const raised = (move) => (seed) => table(SEATS, { seed }).day('ath snap x', 'b1 trap y', move).told.eng[0].who;
  expect(sample(20, raised('eng clone z y x'))).toEqual({ y: 20 });
  expectEven(sample(100, raised('eng clone z')), ['x', 'y']);
});

test('the poisoned can be raised, but not from the closet, nor a day late', () => {
  const game = table(SEATS, { trust: { y: 1 } });
  game.day('b1 poison x', 'b2 trap z');
  expect(game.day('eng clone', 'b1 poison y', 'y scavenge', 'x follow y').told.eng).toEqual([
    { type: 'cloned', who: 'x' },
  ]);
  expect(game.day('eng clone y')).toMatchObject({ died: ['y'], told: { eng: [] } });
});

test('a cloner who dies that day raises nobody', () => {
  expect(table(SEATS).day('ath snap x', 'b1 trap eng', 'eng clone').died).toEqual(['eng', 'x']);
});

test('he is told whom he raised even after a random action', () => {
  const { told } = table(SEATS).haunt('eng', 'action', 'clone').day('eng scavenge', 'b1 trap x');
  expect(told.eng).toEqual([
    { type: 'acted', do: 'clone', on: null },
    { type: 'cloned', who: 'x' },
  ]);
});

test('the Engineer chooses before the Actress, and she speaks for her own clone', () => {
  const game = table(SEATS);
  game.night('eng vote release');
  game.day('ath snap x', 'b1 trap y', 'act clone x', 'eng clone x');
  expect([game.speaker('x'), game.speaker('y')]).toEqual(['eng', 'act']);
});

test('a clone keeps its trust, stays home even with automatic actions, and can be lured', () => {
  const game = table(
    { eng: 'engineer', ann: 'blonde', x: 'classmate', b1: baddie() },
    { autoAction: true, trust: { x: 4 } },
  );
  game.day('b1 trap x', 'eng clone', 'x guard-bus', 'ann guard-bus');
  expect(game.day('b1 follow x', 'eng guard-bus', 'ann scavenge').told.x).toEqual([]);
  expect(game.trust.x).toBe(4);
  game.day('eng follow x', 'ann lure x', 'b1 guard-bus');
  expect(game.trust.x).toBe(3);
});

test('a clone has no trait', () => {
  const actress = withClone('act', { trust: { act: 1 } });
  expect(actress.night('ann seduce act').died).toEqual(['act']);

  const athlete = table(SEATS);
  athlete.day('b1 poison ath');
  athlete.day('eng clone');
  expect(athlete.day('b1 trap ath').died).toEqual(['ath']);
});

test('a clone is destroyed at the closet’s door, and nobody is let out', () => {
  const game = withClone('x', { closet: ['y', 'z'] });
  game.night('b1 vote lock');
  expect(game.morning('b1 vote x', 'b2 vote x')).toMatchObject({ died: ['x'], told: { x: [] } });
  expect(game.closet).toEqual(['y', 'z']);
});

test('someone raised at trust 0 is destroyed the same day', () => {
  const game = table(SEATS, { trust: { x: 1 } });
  const day = game.day('x scavenge', 'y follow x', 'b1 trap x', 'eng clone');
  expect(day).toMatchObject({ died: ['x'], told: { x: [{ type: 'killed' }] } });
});

test('a clone outlasts a clone action that raises nobody, but not its cloner', () => {
  const game = withClone();
  expect(game.day('eng clone').died).toEqual([]);
  expect(game.day('b1 trap eng').died).toEqual(['eng', 'x']);
});

test('a destroyed clone can’t be cloned', () => {
  expect(withClone().day('b1 trap x', 'eng clone')).toMatchObject({ died: ['x'], told: { eng: [] } });
});

test('a mass trap can be set on someone just snapped, and kills their clone and its visitors', () => {
  const game = table(SEATS);
  expect(game.day('ath snap x', 'b1 mass-trap x 1', 'eng clone').died).toEqual([]);
  expect(game.day('y follow x').died).toEqual(['x', 'y']);
});

test('poison does not pass to the clone, but a clone can be poisoned anew', () => {
  const game = table(SEATS);
  game.day('b1 poison x', 'ath snap x', 'eng clone');
  expect(game.day('b2 poison x').died).toEqual([]);
  expect(game.day().died).toEqual(['x']);
});

test('a clone counts as dead for the ending, and is then shown for what it is', () => {
  const game = table({ eng: baddie('engineer'), b1: baddie(), x: 'classmate' });
  game.day('b1 trap x', 'eng clone');
  expect(game.board.end).toEqual({ ending: 'no-graduates', winner: 'baddies', clones: [2] });
});
