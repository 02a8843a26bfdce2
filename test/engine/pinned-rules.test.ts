import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { randomGame } from './random-play';

/** A digest of what players are told over ten seeded games. */
function fingerprint(game) {
  const digest = createHash('sha256');
  for (let seed = 0; seed < 10; seed++) {
    for (const { events, after } of randomGame(game, game.defaultSetup, 12, seed)) {
      digest.update(JSON.stringify([events.filter(({ to }) => to !== 'nobody'), game.turn(after)]));
    }
  }
  return digest.digest('hex').slice(0, 16);
}

// A host replays its game after every reload. If this fails, an update would change a game under way: keep the old
// rules in games.ts, and add the new ones under the next number.
test('every version of the rules that a game may have been dealt under still plays the same', () => {
  expect(GAMES.map((game) => `${game.id} ${game.rules}: ${fingerprint(game)}`)).toMatchInlineSnapshot(`
    [
      "forest 1: 0e353ff6c20ea944",
      "cabin 1: 5503327492945243",
    ]
  `);
});
