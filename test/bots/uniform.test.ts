// The model of Mafia's published win rates, played through the engine. See docs/bots.md.
import { expect, test } from 'vitest';
import { QuickDice } from '../../src/bots/dice';
import { Simulation } from '../../src/bots/sim/simulation';
import { playGame } from '../../src/bots/sim/table';
import { uniformPlayer } from '../../src/bots/sim/uniform';
import { mafia } from '../../src/engine/mafia';

/** The town's chance as a day begins, worked out without the engine. */
function townWins(citizens, mafiosi) {
  if (mafiosi === 0) return 1;
  if (mafiosi >= citizens) return 0;
  const afterMafioso = townWins(citizens - 1, mafiosi - 1);
  const afterCitizen = townWins(citizens - 2, mafiosi);
  return (mafiosi * afterMafioso + citizens * afterCitizen) / (citizens + mafiosi);
}

const setupOf = (mafioso, houseRules = {}) => ({ deck: { roles: { mafioso } }, ...houseRules });
const play = (players, setup, games) =>
  new Simulation({ game: 'mafia', players, setup, seed: 1, uniform: true }).play(games);

/** Four standard errors, which a right model misses with one seed in 16,000. */
function expectRate({ games, wins }, exact) {
  expect(Math.abs(wins.town / games - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / games));
  expect(wins.town + wins.mafia).toBe(games);
}

test.each([
  [5, 1, '46.67', 10_000],
  [6, 1, '37.50', 10_000],
  [11, 2, '35.21', 3000],
  [19, 3, '30.66', 1500],
])('of %i players with %i Mafiosi, the town wins %s%', (players, mafiosi, published, games) => {
  const exact = townWins(players - mafiosi, mafiosi);
  expect((100 * exact).toFixed(2)).toBe(published);
  expectRate(play(players, setupOf(mafiosi), games), exact);
});

test('a full first night costs the town one player, and no other house rule matters', () => {
  const houseRules = { firstNight: 'full', tie: 'runoff', secretBallot: true, lastWords: true, revealRoles: true };
  expectRate(play(6, setupOf(1, houseRules), 3000), townWins(4, 1));
});

test('each day exiles one player, and each night but the first kills one Citizen', () => {
  for (let seed = 0; seed < 50; seed++) {
    const onClose = ({ turn: { phase } }, { events }) => {
      const gone = events.flatMap(({ news }) => (news && 'who' in news ? news : []));
      if (phase.kind === 'day') expect(gone).toMatchObject([{ type: 'exiled' }]);
      else expect(gone).toMatchObject(phase.number === 1 ? [] : [{ type: 'killed', role: 'citizen' }]);
    };
    const match = {
      game: mafia,
      setup: setupOf(3, { revealRoles: true }),
      players: 12,
      botAt: () => uniformPlayer,
      onClose,
    };
    playGame(match, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
  }
});
