import { Simulation } from '../../src/bots/sim/simulation';
import { button, makeRoom } from '../support/app';
import { expect, test } from '../support/browser';

const deck = (specials) => ({ specials, revealRoles: false });

/** The card must give the very figure that the simulator does. */
function herbivoresWin(setup) {
  const { wins } = new Simulation({ game: 'forest', setup, players: 5, seed: 1 }).play(1000);
  return new RegExp(`${Math.round(100 * (wins.herbivores / 1000))}%\\s*Herbivores`);
}

test('the lobby shows how the deck leans among bots, and follows the host’s changes', async ({ site, newPlayer }) => {
  const { page } = await newPlayer();
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await makeRoom(page, site.url, 'Ann');
  const card = page.getByRole('region', { name: 'Balance among bots' });
  async function expectCard(text) {
    await card.scrollIntoViewIfNeeded();
    await expect(card).toContainText(text);
  }

  await expectCard('1000 games, 5 bots');
  await expectCard(herbivoresWin(deck(null)));
  expect(workers).toContainEqual(expect.stringContaining('balance-worker'));

  await button(page, 'Wolves: more').click();
  await expectCard('The predators win far more often');
  await expectCard(herbivoresWin(deck({ wolf: 2, fox: 1, beaver: 0, mole: 1 })));

  for (let i = 0; i < 2; i++) await button(page, 'Wolves: more').click();
  await expectCard('This game can’t be dealt');
  await expectCard('The deck has more cards than players');
  await expect(card).not.toContainText('%');
});
