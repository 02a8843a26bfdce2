import type { Trial } from '../../bots/sim/simulation';
import { lengthOf, rateOf, type Tally } from '../../bots/sim/tally';
import { ENGINES } from '../../engine/games';

const rounded = (value: number, digits: number) => Number(value.toFixed(digits));

/** The share of first-day votes that were unanimous: of them all, and in each kind of phase. */
function unanimityOf({ firstVotes }: Tally) {
  const withRate = ({ votes, unanimous }: Tally['firstVotes'][string]) => ({
    votes,
    unanimous,
    rate: rounded(unanimous / (votes || 1), 4),
  });
  const sumOf = (field: 'votes' | 'unanimous') => Object.values(firstVotes).reduce((sum, one) => sum + one[field], 0);
  const phases = Object.entries(firstVotes).map(([kind, count]) => [kind, withRate(count)] as const);
  return { ...withRate({ votes: sumOf('votes'), unanimous: sumOf('unanimous') }), phases: Object.fromEntries(phases) };
}

export function reportOf(trial: Trial, tally: Tally, seconds: { wall: number; cpu: number }) {
  const { game, players, seed, random = [] } = trial;
  const { games } = tally;
  const days = lengthOf(tally);
  const outcomes = Object.entries(tally.wins).map(([outcome, wins]) => {
    const { rate, margin, low, high } = rateOf(tally, outcome);
    const shares = { rate: rounded(rate, 4), margin: rounded(margin, 4), low: rounded(low, 4), high: rounded(high, 4) };
    return [outcome, { wins, ...shares }] as const;
  });
  const incidents = Object.entries(tally.incidents).map(
    ([name, count]) => [name, { games: count, rate: rounded(count / games, 4) }] as const,
  );
  return {
    version: 1,
    game,
    players,
    games,
    seed,
    setup: ENGINES[game].contest.describe(trial.setup, players),
    random,
    ...(trial.uniform && { uniform: true }),
    outcomes: Object.fromEntries(outcomes),
    days: { ...days, mean: rounded(days.mean, 2) },
    firstDayVotes: unanimityOf(tally),
    incidents: Object.fromEntries(incidents),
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
  const { game, players, games, seed, setup, random, outcomes, days, firstDayVotes, incidents } = report;
  // An ending may be named after an invented card.
  const width = Math.max(12, ...Object.keys(outcomes).map(({ length }) => length + 1));
  const row = (name: string, text: string) => `${name.padEnd(width)}${text}`;
  const among = report.uniform ? 'uniform players' : 'bots';
  const terms = termsOf(setup);
  const phases = Object.entries(firstDayVotes.phases).map(([kind, { rate }]) => `${kind} ${percent(rate)}%`);
  const byPhase = phases.length > 1 ? ` (${phases.join(', ')})` : '';
  return [
    `${game}, ${players} players: ${games} ${games === 1 ? 'game' : 'games'} among ${among}, seed ${seed}`,
    row('setup', terms.join(' ')),
    ...(random.length > 0 ? [row('at random', random.join(', '))] : []),
    '',
    ...Object.entries(outcomes).map(([outcome, { wins, rate, margin }]) =>
      row(outcome, `${percent(rate).padStart(5)}% ± ${percent(margin)}  (${wins})`),
    ),
    '',
    row('margins', '95% confidence, in percentage points'),
    row('length', `${days.mean.toFixed(1)} days on average, from ${days.min} to ${days.max}`),
    row('unanimous', `${percent(firstDayVotes.rate)}% of first-day votes${byPhase}`),
    ...Object.entries(ENGINES[game].contest.incidents ?? {}).map(([name, { text }]) =>
      row(name, `in ${percent(incidents[name]?.rate ?? 0)}% of games ${text}`),
    ),
    row('speed', `${report.gamesPerSecond} games a second (${report.gamesPerCpuSecond} by CPU time)`),
  ].join('\n');
}
