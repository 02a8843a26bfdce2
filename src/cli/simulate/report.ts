import type { Trial } from '../../bots/sim/simulation';
import { lengthOf, rateOf, type Tally } from '../../bots/sim/tally';
import { ENGINES } from '../../engine/games';

const rounded = (value: number, digits: number) => Number(value.toFixed(digits));

export function reportOf(trial: Trial, tally: Tally, seconds: { wall: number; cpu: number }) {
  const { game, players, seed, random = [] } = trial;
  const { games } = tally;
  const days = lengthOf(tally);
  const outcomes = Object.entries(tally.wins).map(([outcome, wins]) => {
    const { rate, margin, low, high } = rateOf(tally, outcome);
    const shares = { rate: rounded(rate, 4), margin: rounded(margin, 4), low: rounded(low, 4), high: rounded(high, 4) };
    return [outcome, { wins, ...shares }] as const;
  });
  return {
    version: 1,
    game,
    players,
    games,
    seed,
    setup: ENGINES[game].contest.describe(trial.setup, players),
    random,
    outcomes: Object.fromEntries(outcomes),
    days: { ...days, mean: rounded(days.mean, 2) },
    seconds: rounded(seconds.wall, 3),
    gamesPerSecond: Math.round(games / seconds.wall),
    // Some systems count CPU time in ticks, and a short run may take none.
    gamesPerCpuSecond: Math.round(games / (seconds.cpu || seconds.wall)),
  };
}

const percent = (share: number) => (100 * share).toFixed(1);

/** A setup as NAME=VALUE, with the fields of a group, such as a deck, in its place. */
const termsOf = (setup: object): string[] =>
  Object.entries(setup).flatMap(([name, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null ? termsOf(value) : `${name}=${String(value)}`,
  );

export function textOf(report: ReturnType<typeof reportOf>): string {
  const { game, players, games, seed, setup, random, outcomes, days } = report;
  const row = (name: string, text: string) => `${name.padEnd(12)}${text}`;
  const terms = termsOf(setup);
  return [
    `${game}, ${players} players: ${games} ${games === 1 ? 'game' : 'games'} among bots, seed ${seed}`,
    row('setup', terms.join(' ')),
    ...(random.length > 0 ? [row('at random', random.join(', '))] : []),
    '',
    ...Object.entries(outcomes).map(([outcome, { wins, rate, margin }]) =>
      row(outcome, `${percent(rate).padStart(5)}% ± ${percent(margin)}  (${wins})`),
    ),
    '',
    row('margins', '95% confidence, in percentage points'),
    row('length', `${days.mean.toFixed(1)} days on average, from ${days.min} to ${days.max}`),
    row('speed', `${report.gamesPerSecond} games a second (${report.gamesPerCpuSecond} by CPU time)`),
  ].join('\n');
}
