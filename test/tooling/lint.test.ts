import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.startsWith('no-restricted'),
});

test.each([
  ['ui/a.ts', `import '../sync';`, 0],
  ['room/host/a.ts', `import '../../engine/core';`, 0],
  ['bots/sim/a.ts', `import '../../engine/forest';`, 0],
  ['sync/a.ts', `import type { Carrier } from '../room/ports';`, 1],
  ['room/a.ts', `await import('../sync');`, 1],
  ['room/a.ts', `import '../engine/games';`, 1],
  ['sync/mesh/a.ts', `export * from '../../engine/forest/names';`, 1],
  ['engine/forest/a.ts', `import '../../crypto/dice';`, 1],
  ['crypto/a.ts', `import '../engine/core';`, 1],
  ['bots/a.ts', `import '../ui/main';`, 1],
  ['engine/a.ts', `Math.random(); Date.now();`, 2],
])('in src/%s, `%s` breaks %i rules', async (path, code, count) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${path}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill(expect.stringMatching(/^no-restricted/)));
});
