import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.includes('no-restricted'),
});

test.each([
  [`import { draw } from '../../engine/core';`, true],
  [`import { ROLES } from '../../engine/cabin/names';`, true],
  [`import { nextToLeave } from '../../engine/cabin/public-rules';`, true],
  [`import { seasonOf } from '../../engine/cabin/season';`, true],
  [`import { pilesFor } from '../../engine/mafia/deck';`, true],
  [`import { resolveNight } from '../../engine/mafia/night';`, false],
  [`import { resolve } from '../../engine/cabin/resolve';`, false],
  [`import type { Cabin } from '../../engine/cabin';`, true],
  [`import { cabin } from '../../engine/cabin';`, false],
  [`import { GAMES } from '../../engine/games';`, false],
  [`import { playGame } from '../sim/table';`, false],
  [`import { derive } from '../../crypto/derive';`, false],
  [`import { Session } from '../../room/session';`, false],
  [`import { openDB } from 'idb';`, false],
  [`await import('../../engine/core');`, false],
  [`globalThis.room;`, false],
  [`indexedDB.databases();`, false],
  [`Math.random();`, false],
])('in a bot’s mind, `%s` is allowed: %s', async (code, isAllowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'src/bots/cabin/a.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : [expect.stringContaining('no-restricted')]);
});
