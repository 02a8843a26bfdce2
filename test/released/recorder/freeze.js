// Records what this checkout's app stores, as a new folder of fixtures. See docs/compatibility.md.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, ROOT, run } from '../../../scripts/setup/command.js';
import { isolate } from '../../../scripts/setup/isolate.js';

const [name = ''] = process.argv.slice(2);
if (!/^format-\d+$/.test(name)) fail('Usage: node test/released/recorder/freeze.js format-NUMBER');
const folder = join(ROOT, 'test/released', name);
if (existsSync(folder)) fail(`test/released/${name} exists. Released fixtures are never recorded again.`);
isolate();

// A recording that fails leaves nothing behind.
const draft = mkdtempSync(join(tmpdir(), 'nightwood-fixtures-'));
process.on('exit', () => rmSync(draft, { recursive: true }));
const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'test/released/recorder/config.js'];
if (!run(process.execPath, playwright, { env: { ...process.env, NIGHTWOOD_FIXTURES: draft } })) {
  fail('The recording failed.');
}

const checksum = (file) =>
  createHash('sha256')
    .update(readFileSync(join(draft, file)))
    .digest('hex');
const lines = readdirSync(draft)
  .sort()
  .map((file) => `${checksum(file)}  ${file}\n`);
writeFileSync(join(draft, 'SHA256SUMS'), lines.join(''));
mkdirSync(folder);
cpSync(draft, folder, { recursive: true });
console.log(`Recorded test/released/${name}.`);
