import { parseArgs } from 'node:util';
import { fail } from './setup/command.js';

const USAGE = `Usage: npm run soak -- [--games N] [--from SEED]

  --games N     how many seeded games to play through faults (1000)
  --from SEED   the first game's seed (1); each next game takes the next`;

function readArguments() {
  try {
    const { values } = parseArgs({
      options: {
        games: { type: 'string', default: '1000' },
        from: { type: 'string', default: '1' },
        help: { type: 'boolean' },
      },
    });
    return values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : 'Bad arguments.'}\n\n${USAGE}`);
  }
}

const values = readArguments();
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
if (![values.games, values.from].every((value) => /^[1-9]\d{0,8}$/.test(value))) {
  fail(`--games and --from take whole numbers from 1.\n\n${USAGE}`);
}
const [games, from] = [Number(values.games), Number(values.from)];

// Imported by its URL, which keeps the untyped test code out of the type check.
// eslint-disable-next-line @typescript-eslint/no-unsafe-assignment
const /** @type {{ chaosRun(seed: number): Promise<Record<string, number>> }} */ harness = await import(
    new URL('../test/support/chaos.ts', import.meta.url).href
  );

/** @type {Record<string, number>} */
const totals = {};
let failed = 0;
for (let played = 1; played <= games; played++) {
  const seed = from + played - 1;
  try {
    const counts = await harness.chaosRun(seed);
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
  } catch (error) {
    failed++;
    console.error(`Failed: npm run soak -- --games 1 --from ${seed}\n`, error);
  }
  if (played % 50 === 0) console.log(`${played} played, ${failed} failed`);
}

for (const name of Object.keys(totals).sort()) console.log(`${String(totals[name]).padStart(10)}  ${name}`);
const { user, system } = process.cpuUsage();
console.log(`${games - failed} of ${games} games passed, in ${Math.round((user + system) / 1e6)} s of processor time.`);
process.exitCode = failed > 0 ? 1 : 0;
