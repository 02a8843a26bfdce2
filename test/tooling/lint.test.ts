import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, onTestFinished, test } from 'vitest';

const eslint = new ESLint({
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => /no-restricted|names-no-game/.test(ruleId),
});

test.each([
  ['ui/a.ts', `import '../sync';`, 0],
  ['room/host/a.ts', `import '../../engine/core';`, 0],
  ['bots/sim/a.ts', `import '../../engine/games';`, 0],
  ['sync/a.ts', `import type { Carrier } from '../room/ports';`, 1],
  ['room/a.ts', `await import('../sync');`, 1],
  ['room/a.ts', `import '../engine/games';`, 1],
  ['sync/mesh/a.ts', `export * from '../../engine/forest/names';`, 2],
  ['engine/forest/a.ts', `import '../../crypto/dice';`, 1],
  ['crypto/a.ts', `import '../engine/core';`, 1],
  ['bots/a.ts', `import '../ui/main';`, 1],
  ['client/a.ts', `import '../ui/main'; import 'svelte';`, 2],
  ['room/a.ts', `import '../client/open-room';`, 1],
  ['ui/screens/play/a.ts', `import type { Ledger } from '../../../room/ledger';`, 1],
  ['ui/games/forest/a.ts', `import { OpenRoom, useRoom } from '../../room/open-room.svelte';`, 1],
  ['ui/kit/a.ts', `import '../room/open-room.svelte';`, 1],
  ['ui/screens/lobby/a.ts', `const isCabin = game === 'cabin'; // Unlike Forest Fuss.`, 2],
  ['ui/screens/lobby/A.svelte', `<p class="forest">A cabinet</p>`, 1],
  ['cli/a.ts', `const FOREST_SEATS = 7;`, 1],
  ['engine/cabin/a.ts', `import '../forest'; const place = 'forest';`, 1],
  ['bots/index.ts', `import './forest';`, 0],
  ['engine/a.ts', `Math.random(); Date.now();`, 2],
])('in src/%s, `%s` breaks %i rules', async (path, code, count) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${path}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    Array(count).fill(expect.stringMatching(/no-restricted|names-no-game/)),
  );
});

test.each([
  ['two files', { 'a.ts': `import './b';`, 'b.ts': `import type { A } from './a';` }, 1],
  ['two folders', { 'a/x.ts': `import '../b';`, 'b/index.ts': '', 'b/y.ts': `import('../a/z');`, 'a/z.ts': '' }, 1],
  [
    'components',
    {
      'A.svelte': `<script>import B from './B.svelte';</script>`,
      'B.svelte': `<script>import A from './A.svelte';</script>`,
    },
    1,
  ],
  ['a diamond', { 'a.ts': `import './b/x'; import './c';`, 'b/x.ts': `import '../c';`, 'c.ts': '' }, 0],
])('the check for import cycles, given %s', (_, files, status) => {
  const root = mkdtempSync(join(tmpdir(), 'nightwood-cycles-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const run = spawnSync(process.execPath, ['scripts/lint/import-cycles.js', root], { encoding: 'utf8' });
  expect([run.status, run.stderr.includes('Import cycle')]).toEqual([status, status === 1]);
});
