import { expect, test } from 'vitest';
import { baddie, CROWD, table } from '../table';

const SEATS = { act: 'actress', ann: 'blonde', ath: 'athlete', eng: 'engineer', pho: baddie('photographer'), ...CROWD };
const copies = (game) =>
  game
    .until('day')
    .menu('act')
    .actions.filter(({ group }) => group === 'copied');
const copied = (game) => copies(game).map((offer) => `${offer.from} ${offer.do}`);

test('she copies the day actions of the last voter of each vote, and no baddie action', () => {
  const game = table(SEATS, { closet: ['z'] });
  game.night('x vote release', 'pho vote release');
  game.morning('x vote z', 'ann vote z');
  expect(copied(game)).toEqual([
    'blonde lure',
    'photographer watch-room',
    'photographer watch-bus',
    'photographer watch-garage',
  ]);
});

test('her own ballots are set aside, and a changed ballot goes to the back', () => {
  const game = table(SEATS);
  game.night('ann vote lock', 'ath vote release', 'ann vote release', 'act vote release');
  expect(copied(game)).toEqual(['blonde lure']);
});

test('a weightless ballot counts, and a self-vote by silence does not', () => {
  const game = table({ head: 'headman', ...SEATS });
  game.night('head expel ann', 'x vote lock', 'ann vote release');
  expect(copied(game)).toEqual(['blonde lure']);
});

test('a clone lends the dead character’s role', () => {
  const game = table(SEATS);
  game.day('b1 trap ann', 'eng clone');
  game.night('x vote release', 'ann vote release');
  expect(copied(game)).toEqual(['blonde lure']);
});

test('yesterday’s voters lend nothing, and the menu says why she can’t copy', () => {
  const game = table(SEATS);
  game.night('ann vote release');
  game.night('x vote release');
  expect(game.until('day').offer('act', 'imitate').unavailable).toBe('nothing-to-copy');

  const lost = table(SEATS, { lost: { act: ['imitate'] } });
  lost.night('ann vote release');
  expect([copied(lost), lost.offer('act', 'imitate').unavailable]).toEqual([[], 'lost']);
});

test('she has her own records and cooldown', () => {
  const game = table(SEATS);
  game.day('ath snap x', 'ann lure ath');
  game.night('ath vote release');
  expect(game.day('act snap x').died).toEqual(['x']);
  game.night('ath vote release');
  expect(game.until('day').offer('act', 'snap')).toMatchObject({ unavailable: 'cooldown', returns: 5 });
});

test('she copies no trait', () => {
  const game = table(SEATS, { garage: 2 });
  game.night('eng vote release');
  game.day('act install');
  expect(game.board.bus).toBe(4);
  game.night('ath vote release');
  expect(game.day('act snap x', 'b1 trap act').died).toEqual(['act', 'x']);
});

test('she acts just after the original, wherever she sits', () => {
  const duel = table(SEATS);
  duel.night('ath vote release');
  expect(duel.day('act snap ath', 'ath snap act').died).toEqual(['act']);

  const walk = table(SEATS);
  walk.night('ann vote release');
  expect(walk.day('act lure ann', 'ann lure act').told).toMatchObject({ act: [{ type: 'blocked' }], ann: [] });
});

test('her lure stops a snap', () => {
  const game = table(SEATS);
  game.night('ann vote release');
  expect(game.day('act lure ath', 'ath snap x').died).toEqual([]);
});

test('a Blonde whom she lures has made her visit, and ends in the forest', () => {
  const game = table({ head: 'headman', ...SEATS });
  game.night('ann vote release');
  const { told } = game.day('act lure ann', 'ann lure x', 'head check ann', 'pho watch-room x');
  expect(told).toMatchObject({ head: [{ place: 'forest' }], pho: [{ visitors: ['ann'] }] });
});

test('being followed can’t take her below 1', () => {
  const game = table(SEATS, { trust: { act: 2 } });
  game.day('act scavenge', 'x follow act', 'y follow act');
  expect([game.trust.act, game.closet]).toEqual([1, []]);
});

test('trust is kept within its bounds after each change of the night', () => {
  const trustAfter = (...moves) => {
    const game = table(SEATS, { trust: { x: 5 } });
    game.night(...moves);
    return game.trust.x;
  };
  expect(trustAfter('act joke x', 'ann seduce x')).toBe(4);
  expect(trustAfter('ann seduce x', 'act joke x')).toBe(5);
});
