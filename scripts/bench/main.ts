import { loadavg } from 'node:os';
import { measureJoin } from './join';
import { openLab, type Lab } from './lab';
import { measureReopen, measureScale } from './reopen';
import { machine, table, type Finding } from './report';
import { measureResult } from './result';
import { measureSize } from './size';
import { measureVerify } from './verify';

const ROWS = {
  size: measureSize,
  result: measureResult,
  join: measureJoin,
  reopen: measureReopen,
  scale: measureScale,
  verify: measureVerify,
} satisfies Record<string, (lab: Lab) => Promise<Finding[]>>;

/** Checked by scripts/bench.js. */
const options = JSON.parse(process.argv[2] ?? '') as {
  rows: (keyof typeof ROWS)[];
  runs: number;
  builds?: string;
  json?: boolean;
};

const [loadBefore = 0] = loadavg();
const lab = await openLab(options);
try {
  const findings: Finding[] = [];
  for (const row of options.rows) {
    console.error(`Measuring ${row}…`);
    const found = await ROWS[row](lab);
    await lab.clear();
    for (const { what, ours, baseline = '' } of found) console.error(`  ${what}: ${ours}  ${baseline}`);
    findings.push(...found);
  }
  const conditions = machine(lab.browser.version(), loadBefore, options.runs);
  console.log(options.json ? JSON.stringify({ conditions, findings }, null, 2) : `${table(findings)}\n\n${conditions}`);
} finally {
  await lab.close();
}
