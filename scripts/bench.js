import { parseArgs } from 'node:util';
import { ensureBrowser } from './setup/browser.js';
import { fail, run } from './setup/command.js';
import { isolate } from './setup/isolate.js';
import { ensurePackages } from './setup/packages.js';

const ROWS = {
  size: 'the JavaScript of the first screen, all JavaScript, and the precache',
  result: 'the bytes and the time that one result takes to reach 14 screens, against y-webrtc',
  join: 'from opening a link to standing in a lobby of 13, against y-webrtc',
  reopen: 'reopening and scrolling a room of 5,000 entries, against y-indexeddb',
  scale: 'reopening a room of 50,000 entries, against one of 5,000',
  verify: 'taking 5,000 entries from a peer, against tweetnacl',
};

const USAGE = `Usage: npm run bench -- [ROW…] [--runs N] [--builds FOLDER] [--json]

${Object.entries(ROWS)
  .map(([row, text]) => `  ${row.padEnd(17)}${text}`)
  .join('\n')}

  --runs N         how many runs each median is taken from (3)
  --builds FOLDER  keep the builds there, and reuse those that it holds
  --json           print every run's figure as JSON, in place of the table

With no ROW, all are measured. A missed target is reported, and is not an error.`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        runs: { type: 'string', default: '3' },
        builds: { type: 'string' },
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
const unknown = positionals.find((row) => !Object.hasOwn(ROWS, row));
if (unknown !== undefined) fail(`There is no row "${unknown}".\n\n${USAGE}`);
if (!/^[1-9]$/.test(values.runs)) fail(`--runs takes a whole number from 1 to 9.\n\n${USAGE}`);

ensurePackages();
await ensureBrowser();
isolate();

const rows = Object.keys(ROWS).filter((row) => positionals.length === 0 || positionals.includes(row));
const options = JSON.stringify({ ...values, rows, runs: Number(values.runs) });
if (!run(process.execPath, ['--import', 'tsx', 'scripts/bench/main.ts', options])) fail('The benchmark failed.');
