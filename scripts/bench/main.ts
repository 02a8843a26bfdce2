import { loadavg } from 'node:os';
import { measureDealer } from './dealer/measure';
import { measureExport } from './export';
import { measureJoin } from './join';
import { openLab, type Lab } from './lab';
import { measurePaint } from './paint';
import { measureReopen, measureScale } from './reopen';
import { machine, table, type Finding } from './report';
import { measureResult } from './result';
import { measureScroll } from './scroll';
import { measureSize } from './size';
import { SCENES } from './traffic/scenes';
import { measureVerify } from './verify';

const ROWS = {
  size: measureSize,
  result: measureResult,
  paint: measurePaint,
  join: measureJoin,
  reopen: measureReopen,
  scroll: measureScroll,
  scale: measureScale,
  verify: measureVerify,
  export: measureExport,
} satisfies Record<string, (lab: Lab, options: { files?: boolean }) => Promise<Finding[]>>;

/** Checked by scripts/bench.js. */
const options = JSON.parse(process.argv[2] ?? '') as {
  rows: (keyof typeof ROWS)[];
  scenes: (keyof typeof SCENES)[];
  dealer: boolean;
  runs: number;
  scale: number;
  seed: string;
  builds?: string;
  files?: boolean;
  json?: boolean;
};

const findings: Finding[] = [];
const notes: string[] = [];

async function measure(name: string, work: () => Promise<Finding[]>) {
  console.error(`Measuring ${name}…`);
  const found = await work();
  for (const { what, ours, baseline = '' } of found) console.error(`  ${what}: ${ours}  ${baseline}`);
  findings.push(...found);
}

if (options.rows.length > 0) {
  const [loadBefore = 0] = loadavg();
  const lab = await openLab(options);
  try {
    for (const row of options.rows) {
      await measure(row, () => ROWS[row](lab, options));
      await lab.clear();
    }
    notes.push(machine(`Medians of ${options.runs} runs in Chromium ${lab.browser.version()}`, loadBefore));
  } finally {
    await lab.close();
  }
}

if (options.dealer) {
  const [loadBefore = 0] = loadavg();
  await measure('dealer', () => measureDealer(options));
  notes.push(machine(`The dealer ran once, in Node ${process.versions.node}`, loadBefore));
}

for (const scene of options.scenes) await measure(scene, () => SCENES[scene](options));
if (options.scenes.length > 0)
  notes.push(`Traffic is counted in virtual time, with seed ${options.seed} and at scale ${options.scale}.`);

const conditions = notes.join(' ');
console.log(options.json ? JSON.stringify({ conditions, findings }, null, 2) : `${table(findings)}\n\n${conditions}`);
