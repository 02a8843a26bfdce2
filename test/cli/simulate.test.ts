import { expect, test } from 'vitest';
import { BadArguments, readArguments } from '../../src/cli/simulate/arguments';
import { progressBar } from '../../src/cli/simulate/progress';
import { Simulation } from '../../src/bots/sim/simulation';
import { lengthOf, rateOf } from '../../src/bots/sim/tally';
import { simulate } from '../bots/command';

const read = (args) => readArguments(args.split(' '));

test('it prints win rates with margins, game length and speed, and no bar into a pipe', () => {
  const { status, stdout, stderr } = simulate('--game cabin --players 11 --games 20 --seed 1');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^graduates +[\d.]+% ± [\d.]+ +\(\d+\)\nbaddies +[\d.]+% ± [\d.]+/m);
  expect(stdout).toMatch(/[\d.]+ days on average.*\n[^]*\d+ games a second/);
  expect(stdout).toMatch(/^unanimous +[\d.]+% of first-day votes \(night [\d.]+%, morning [\d.]+%\)$/m);
  expect(Number(/^kills +in ([\d.]+)% of games a baddie kills$/m.exec(stdout)?.[1])).toBeGreaterThan(50);
});

test('--json gives the same games as any other run of that seed, and another seed gives others', () => {
  const args = '--game forest --players 7 --games 130 --seed 5 --deck wolf=2,fox=0';
  const report = JSON.parse(simulate(`${args} --json`).stdout);
  const { trial } = read(args);
  const tally = new Simulation(trial).play(130);
  expect(report).toMatchObject({ games: 130, setup: { wolf: 2, fox: 0, mole: 1, hare: 4 } });
  for (const [outcome, wins] of Object.entries(tally.wins)) expect(report.outcomes[outcome].wins).toBe(wins);
  expect(report.firstDayVotes).toMatchObject({ ...tally.firstVotes.day, phases: { day: { votes: 130 } } });
  expect(report.days.mean).toBeCloseTo(lengthOf(tally).mean);
  expect(new Simulation({ ...trial, seed: 6 }).play(130)).not.toEqual(tally);
});

test('--help shows the options, and a bad argument gets status 2 and its cause', () => {
  const stdout = expect.stringMatching(/^Usage: npm run -s simulate -- --game [^]*--no-poltergeist/);
  expect(simulate('--help')).toMatchObject({ status: 0, stdout });
  expect(simulate('--game chess')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('"chess"') });
});

test('house rules and the random side reach the trial', () => {
  const { trial } = read('--game=cabin --baddies plain --no-poltergeist --no-auto-action --reveal-roles --random all');
  expect(trial.setup).toEqual({ baddies: 'plain', poltergeist: false, autoAction: false, revealRoles: true });
  expect(trial.random).toEqual(['graduates', 'baddies']);
});

test('each field of a season has an option', () => {
  const numbers = '--baddie-count 3 --start-parts 0 --parts-needed 5 --days 7 --closet-places 3';
  const switches = '--no-public-trust --self-vote-in-release --no-fact-shows-side --no-dreamcatcher-lasts';
  const { trial } = read(`--game cabin --players 20 --preset even --roles blonde=2,athlete=0 ${numbers} ${switches}`);
  expect(trial.setup).toEqual({
    ...read('--game cabin').trial.setup,
    preset: 'even',
    roles: { blonde: 2, athlete: 0 },
    baddieCount: 3,
    startParts: 0,
    partsNeeded: 5,
    days: 7,
    closetPlaces: 3,
    publicTrust: false,
    selfVoteInRelease: true,
    factShowsSide: false,
    dreamcatcherLasts: false,
  });
});

test('a report spells out the deck, and what a preset comes to at its table', () => {
  const { stdout } = simulate('--game cabin --players 8 --games 2 --preset even --roles blonde=2 --days 6');
  expect(stdout).toMatch(/^setup .* preset=even blonde=2 days=6 baddieCount=1 startParts=5 partsNeeded=8 /m);
});

test('Forest’s house rules are flags, and a report names only those that are on', () => {
  const reportOf = (flags) => JSON.parse(simulate(`--game forest --games 40 --json${flags}`).stdout);
  const [plain, all] = ['', ' --parity --secret-ballot --runoff --last-words'].map(reportOf);
  expect(all.setup).toEqual({ ...plain.setup, parity: true, secretBallot: true, tie: 'runoff', lastWords: true });
  expect(Object.keys(plain.setup)).toEqual(['wolf', 'fox', 'beaver', 'mole', 'hare', 'revealRoles']);
  expect(all.outcomes).not.toEqual(plain.outcomes);
});

test.each([
  ['--players 9', 'Name a game'],
  ['--game', '--game needs a value'],
  ['--game forest --games --json', '--games needs a value'],
  ['--game forest --game cabin', '--game is given twice'],
  ['--game forest 9', '"9" belongs to no option'],
  ['--game forest --palyers 9', 'There is no option --palyers'],
  ['--game forest --json=1', '--json takes no value'],
  ['--game cabin --players 7', 'from 8 to 20, not "7"'],
  ['--game forest --games 0', 'from 1 to 10000000, not "0"'],
  ['--game forest --games 1e3', 'not "1e3"'],
  ['--game forest --seed -1', 'from 0 to 4294967295, not "-1"'],
  ['--game forest --random baddies', 'one of herbivores, predators, all'],
  ['--game forest --no-poltergeist', 'only for --game cabin'],
  ['--game cabin --deck wolf=1', 'only for --game forest'],
  ['--game cabin --baddies many', 'one of roles, plain'],
  ['--game forest --preset even', 'only for --game cabin'],
  ['--game cabin --preset odd', '--preset must be one of even, not "odd"'],
  ['--game cabin --baddie-count 5', '--baddie-count must be a whole number from 1 to 4, not "5"'],
  ['--game cabin --roles blonde', 'takes ROLE=N'],
  ['--game cabin --roles classmate=2', 'not "classmate"'],
  ['--game cabin --roles blonde=9', 'from 0 to 8'],
  ['--game cabin --roles blonde=0,blonde=2', 'names blonde twice'],
  ['--game cabin --start-parts 8', 'fewer parts than it needs, but has 8 of 8'],
  ['--game forest --deck wolf', 'takes ROLE=N'],
  ['--game forest --deck bear=1', 'not "bear"'],
  ['--game forest --deck mole=2', 'from 0 to 1'],
  ['--game forest --deck wolf=1,wolf=2', 'names wolf twice'],
  ['--game forest --deck wolf=0,fox=0', 'needs a wolf or the Fox'],
  ['--game forest --deck wolf=4 --parity', 'the predators must be fewer than half'],
  ['--game forest --deck wolf=8', 'more cards than there are players'],
])('`%s` is refused: %s', (args, message) => {
  expect(() => read(args)).toThrow(BadArguments);
  expect(() => read(args)).toThrow(message);
});

test('on a terminal the bar fills, fits the line, redraws only when it has moved, and is wiped', () => {
  const written = [];
  const bar = progressBar({ isTTY: true, columns: 24, write: (text) => written.push(text) }, 1000);
  for (const done of [0, 1, 500]) bar.show(done);
  bar.clear();
  expect(written.map((text) => text.replace('\r\x1b[K', ''))).toEqual([
    '░░░░░░░░░░   0% of 1000',
    '█████░░░░░  50% of 1000',
    '',
  ]);
});

test.each([
  [50, 0.4038, 0.5962],
  [0, 0, 0.037],
  [100, 0.963, 1],
])('%i wins in 100 games give Wilson’s interval, %f to %f', (wins, low, high) => {
  const rate = rateOf({ games: 100, wins: { side: wins }, lengths: [] }, 'side');
  expect([rate.low, rate.high]).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});
