import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { randomGame } from './random-play';

/** A digest of what players are told over ten seeded games. */
function fingerprint(game, setup = game.defaultSetup) {
  const digest = createHash('sha256');
  for (let seed = 0; seed < 10; seed++) {
    for (const { events, after } of randomGame(game, setup, 12, seed)) {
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
      "forest 1: d961d4af7ffb5dfc",
      "cabin 1: 5503327492945243",
    ]
  `);
});

test('so does a Forest deck that the host has edited', () => {
  const forest = GAMES.find(({ id }) => id === 'forest');
  const setup = { specials: { wolf: 3, fox: 1, beaver: 1, mole: 1 }, revealRoles: false };
  expect(fingerprint(forest, setup)).toBe('0e353ff6c20ea944');
});
