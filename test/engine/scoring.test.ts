import { describe, expect, test } from 'vitest';
import { cabin } from '../../src/engine/cabin';
import { openingState as cabinState } from '../../src/engine/cabin/deal';
import { award } from '../../src/engine/core/scoring';
import { forest } from '../../src/engine/forest';
import { openingState as forestState } from '../../src/engine/forest/state';
import { diceOf } from './dice';

/** Plays phases, each given as moves by seat, and gives the honours by kind. A number or a word is a ballot. */
function honoursAfter(game, start, ...phases) {
  const dice = diceOf('honours');
  let state = start;
  const played = phases.map((moves) => {
    const before = state;
    const queue = Object.entries(moves).map(([seat, move]) => ({
      seat: Number(seat),
      move: Array.isArray(move) ? { do: move[0], on: move[1] } : { vote: move },
    }));
    const outcome = game.resolve(before, queue, dice);
    state = outcome.state;
    return { before, queue, events: outcome.events };
  });
  return Object.fromEntries(game.scoring.honours(played, state).map(({ kind, ...fact }) => [kind, fact]));
}

test('an honour goes to the most deeds, then the fewest tries, and to at most three together', () => {
  expect(award('x', [1, 2, 2])).toEqual([{ kind: 'x', seats: [2], count: 2 }]);
  expect(award('x', [1, 2], { tries: [1, 1, 2] })).toEqual([{ kind: 'x', seats: [2], count: 1, of: 1 }]);
  expect(award('x', [3, 1, 2])).toEqual([{ kind: 'x', seats: [1, 2, 3], count: 1 }]);
  expect([award('x', [1, 2, 3, 4]), award('x', []), award('x', [1], { least: 2 })]).toEqual([[], [], []]);
});

describe('Forest Fuss', () => {
  const ROLES = ['wolf', 'fox', 'mole', 'beaver', 'hare', 'hare', 'hare'];
  const [wolf, fox, mole, beaver, ann, bob, cy] = ROLES.keys();

  test('gives no honour for a game in which nobody did anything', () => {
    expect(honoursAfter(forest, forestState(ROLES, false), {}, {}, {}, {})).toEqual({});
  });

  test('gives each for what was really done', () => {
    const honours = honoursAfter(
      forest,
      forestState(ROLES, false),
      { [mole]: ['dig', wolf], [ann]: ['suspect', fox], [bob]: ['suspect', wolf], [wolf]: ['suspect', fox] },
      { [mole]: wolf, [ann]: cy, [wolf]: cy, [fox]: cy },
      { [fox]: ['rob', ann], [beaver]: ['restore', ann], [ann]: ['suspect', wolf], [bob]: ['suspect', ann] },
      { [mole]: wolf, [ann]: wolf },
    );
    expect(honours).toEqual({
      'sharp-voter': { seats: [mole], count: 2, of: 2 },
      unsuspected: { seats: [fox], count: 2 },
      scapegoat: { seats: [cy], count: 3 },
      hunch: { seats: [ann], count: 2, of: 2 },
      digger: { seats: [mole], count: 1 },
      provider: { seats: [beaver], count: 1 },
    });
  });

  test('counts secret ballots, and those of a run-off', () => {
    const state = forestState(ROLES, false, { secretBallot: true, tie: 'runoff' });
    const honours = honoursAfter(forest, state, {}, { [ann]: wolf, [bob]: cy }, { [ann]: wolf, [bob]: wolf });
    expect(honours['sharp-voter']).toEqual({ seats: [ann], count: 2, of: 2 });
  });

  test('offers neither a role that is not left in the deck nor a player whose role was shown', () => {
    const state = forestState(['wolf', 'fox', 'hare', 'hare', 'hare'], false);
    state.animals[1].gone = 'exiled';
    state.animals[2].gone = 'eaten';
    expect(forest.scoring.choices(forest.board(state))).toMatchObject({ roles: ['wolf'], seats: [0, 2, 3, 4] });
  });
});

describe('the Cabin', () => {
  const setup = { ...cabin.defaultSetup, poltergeist: false, autoAction: false };
  const hands = [...Array(8).keys()].map((seat) => ({ role: 'classmate', side: seat < 2 ? 'baddies' : 'graduates' }));
  const [saboteur, poisoner, ann, bob, cy, dan] = hands.keys();

  test('gives each honour for what was really done', () => {
    const honours = honoursAfter(
      cabin,
      { ...cabinState(setup, hands), bus: 5, garage: 3 },
      { [ann]: 'lock' },
      { [ann]: saboteur, [bob]: dan, [cy]: dan, [poisoner]: dan },
      { [ann]: ['scavenge'], [saboteur]: ['sabotage'], [poisoner]: ['steal'], [bob]: ['guard-garage'] },
      { [ann]: 'release' },
      { [bob]: dan },
      { [cy]: ['install'], [saboteur]: ['steal'], [poisoner]: ['trap', bob], [bob]: ['follow', ann] },
      { [ann]: 'release' },
      {},
      { [cy]: ['scavenge'] },
    );
    expect(honours).toMatchObject({
      'sharp-voter': { seats: [ann], count: 1, of: 1 },
      scapegoat: { seats: [dan], count: 3 },
      mechanic: { seats: [cy], count: 2 },
      guardian: { seats: [bob], count: 1 },
      wrecker: { seats: [saboteur], count: 2 },
      killer: { seats: [poisoner], count: 1 },
    });
  });

  test('a baddie has been told of the others, and a Psychologist of whoever a fact was about', () => {
    const state = cabinState(setup, hands);
    const events = [{ to: ann, notice: { type: 'fact', who: cy, role: 'classmate', side: null } }];
    const played = [{ before: state, queue: [], events }];
    const told = [saboteur, ann, bob].map((seat) => cabin.scoring.toldOf(seat, played, state));
    expect(told).toEqual([[saboteur, poisoner], [cy], []]);
  });
});
