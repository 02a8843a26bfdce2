import { parseArgs } from 'node:util';
import { ensureBrowser } from './setup/browser.js';
import { fail, run } from './setup/command.js';
import { isolate } from './setup/isolate.js';
import { ensurePackages } from './setup/packages.js';

const ROWS = {
  size: 'the JavaScript that the home screen fetches, and a guest on the way to Night 1',
  result: 'the bytes that it takes to bring one result to 14 phones, against y-webrtc',
  paint: 'from a result’s arrival on one phone to its paint, in each game',
  join: 'from opening a link to standing in a lobby of 13, against y-webrtc',
  reopen: 'reopening a room of 5,000 entries, against y-indexeddb',
  scroll: 'opening and scrolling a chat of 5,000 posts',
  scale: 'reopening a room of 50,000 entries, against one of 5,000',
  verify: 'taking 5,000 entries from a peer, against tweetnacl',
  export: 'exporting a game of 5,000 posts, in each format',
};

/** The parts of `traffic`. They run in virtual time, with no browser and no build. */
const SCENES = {
  days: 'what a guest downloads and stores in a ten-day game of 16',
  idle: 'what an idle table of 16 sends and receives',
  linking: 'the events that a relay is sent until 12 phones are linked, and if they never are',
  expiry: 'opening a room that is older than its mail events, against a young one',
  club: 'joining and opening a room after 100 games, against after one',
};

const DEALER = 'one `nightwood host` with 50 ten-day rooms: memory, idling, resuming and a shared deadline';

/** @param {Record<string, string>} rows */
const listOf = (rows, indent = '  ') =>
  Object.entries(rows)
    .map(([row, text]) => (indent + row).padEnd(19) + text)
    .join('\n');

const USAGE = `Usage: npm run bench -- [ROW…] [--runs N] [--builds FOLDER] [--scale SHARE] [--seed WORD] [--files] [--json]

${listOf({ ...ROWS, dealer: DEALER, traffic: 'all of these, which need no browser:' })}
${listOf(SCENES, '    ')}

  --runs N         how many runs each median is taken from (3)
  --builds FOLDER  keep the builds there, and reuse those that it holds
  --scale SHARE    shrink dealer and traffic: 0.2 gives a fifth of the rooms, days, players or games (1)
  --seed WORD      what traffic's random choices follow (1)
  --files          list each script that size counts
  --json           print every run's figure as JSON, in place of the table

With no ROW, all are measured. A missed target is reported, and is not an error.`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        runs: { type: 'string', default: '3' },
        builds: { type: 'string' },
        scale: { type: 'string', default: '1' },
        seed: { type: 'string', default: '1' },
        files: { type: 'boolean' },
        json: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    });
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : 'Bad arguments.'}\n\n${USAGE}`);
  }
}

const { positionals, values } = readArguments();
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
const unknown = positionals.find((row) => !['dealer', 'traffic', ...Object.keys({ ...ROWS, ...SCENES })].includes(row));
if (unknown !== undefined) fail(`There is no row "${unknown}".\n\n${USAGE}`);
if (!/^[1-9]$/.test(values.runs)) fail(`--runs takes a whole number from 1 to 9.\n\n${USAGE}`);
const scale = Number(values.scale);
if (!(scale > 0 && scale <= 1)) fail(`--scale takes a number above 0, up to 1.\n\n${USAGE}`);

/** @param {string} row */
const isChosen = (row) => positionals.length === 0 || positionals.includes(row);
const rows = Object.keys(ROWS).filter(isChosen);
const scenes = Object.keys(SCENES).filter((scene) => isChosen(scene) || isChosen('traffic'));

ensurePackages();
if (rows.length > 0) await ensureBrowser();
isolate();

const options = JSON.stringify({
  ...values,
  rows,
  scenes,
  dealer: isChosen('dealer'),
  scale,
  runs: Number(values.runs),
});
if (!run(process.execPath, ['--import', 'tsx', 'scripts/bench/main.ts', options])) fail('The benchmark failed.');
