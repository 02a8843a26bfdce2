import { expect, test } from 'vitest';
import { ENGINES, GAME_IDS } from '../../src/engine/games';

test.each(GAME_IDS)('%s is registered under its own id, with the newest rules first', (id) => {
  const { versions } = ENGINES[id];
  const newestFirst = versions.map((_, i) => ({ id, rules: versions.length - i }));
  expect(versions).toMatchObject(newestFirst);
});
