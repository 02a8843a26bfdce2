import { expect, test } from 'vitest';
import { nomineesOn, publicTally } from '../../../src/engine/cabin';
import { CROWD, table } from './table';

const SEATS = { head: 'headman', ...CROWD };

/** The totals by seat as the table counts them before the morning closes, and as the engine then does. */
function count(options, night, morning) {
  const game = table(SEATS, options);
  game.night(...night);
  const ballots = morning.map(([by, vote]) => ({ seat: game.seat(by), vote: game.seat(vote) }));
  const open = publicTally(game.board, ballots, game.state.setup);
  const { secrets } = game.morning(...morning.map(([by, vote]) => `${by} vote ${vote}`));
  const { weights, leaders } = secrets.find(({ type }) => type === 'tally');
  const totals = Object.keys(SEATS).map((_, seat) =>
    weights.reduce((sum, { vote, weight }) => (vote === seat ? sum + weight : sum), 0),
  );
  return {
    open,
    seen: { totals: open?.weights.map(({ total }) => total), leaders: open?.leaders },
    real: { totals, leaders },
  };
}

test.each([
  ['trust outweighs heads', { trust: { x: 1, y: 1 } }, 'lock', 'head z, x b1, y b1, b1 x', [0, 3, 0, 8, 2, 3]],
  ['the silent vote against themselves, but not from the closet', { closet: ['z'] }, 'lock', '', [5, 3, 3, 0, 3, 3]],
  ['silence counts for nothing in a release', { closet: ['z'] }, 'release', 'x z', [0, 0, 0, 3, 0, 0]],
  ['unless the season says so', { closet: ['z'], selfVoteInRelease: true }, 'release', 'x z', [5, 0, 3, 3, 3, 3]],
])('the table counts as the engine does: %s', (_, options, answer, votes, totals) => {
  const morning = votes ? votes.split(', ').map((vote) => vote.split(' ')) : [];
  const { seen, real } = count(options, [`x vote ${answer}`], morning);
  expect(seen.totals).toEqual(totals);
  expect(seen).toEqual(real);
});

test('a weight tells the part that silence gave it', () => {
  expect(count({}, ['x vote lock'], [['head', 'x']]).open.weights[1]).toEqual({ total: 8, silence: 3 });
});

test('a secret changes the true count, and not the table’s', () => {
  const plain = count({}, ['x vote lock'], [['y', 'z']]);
  const expelled = count({}, ['x vote lock', 'head expel y'], [['y', 'z']]);
  expect(expelled.seen).toEqual(plain.seen);
  expect(expelled.real).not.toEqual(plain.real);
});

test('there is nothing to count at night, with nobody to let out, or while trust is hidden', () => {
  const game = table(SEATS);
  expect(publicTally(game.board, [], game.state.setup)).toBeNull();
  expect(publicTally(game.until('morning').board, [], game.state.setup)).toBeNull();
  expect(count({ publicTrust: false }, ['x vote lock'], []).open).toBeNull();
});

test.each(['lock', 'release'])('after "%s" the nominees are those on a voter’s ballot', (answer) => {
  const game = table(SEATS, { closet: ['y', 'z'] });
  game.night(`x vote ${answer}`);
  expect(nomineesOn(game.board)).toEqual(game.menu('x').ballot);
});
