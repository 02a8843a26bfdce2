// What a person does at Mafia's table, in English.
import type { Page } from '@playwright/test';
import { mafia } from '../../src/engine/mafia';
import type { OwnCard } from '../../src/engine/mafia/card';
import type { Setup } from '../../src/engine/mafia/deck';
import { defaultTerms } from '../../src/room/host/terms';
import { progress, tile, whileHolding } from './app';
import { expect } from './browser';

/** As much text as a card can have: the longest names, three abilities of three effects, and every trait. */
export const WORDIEST_CARD: OwnCard = {
  id: 'witch',
  name: 'Щ'.repeat(32),
  text: 'She keeps a shop of herbs by the river, and nobody asks what else. '.repeat(5).slice(0, 290) + ' Last word',
  portrait: 'witch',
  team: 'town',
  showsAs: 'mafia',
  ballotWeight: 2,
  knows: 'same-card',
  survives: 1,
  abilities: [
    {
      id: 'scry',
      name: 'W'.repeat(32),
      effects: ['learn-role', 'learn-visit', 'learn-visitors'],
      uses: 2,
      noRepeat: true,
    },
    { id: 'charm', effects: ['protect', 'disguise', 'learn-team'], target: 'anyone', uses: 3, noRepeat: true },
    { id: 'curse', effects: ['attack', 'block', 'learn-role'], uses: 9, fromNight: 3, untilNight: 19, nights: 'odd' },
  ],
};

/** Gives a phone a saved table called "Our table", with this setup and hour-long phases. Call it before the page opens. */
export function saveMafiaTable(page: Page, setup: Setup) {
  const { pace, ...terms } = defaultTerms(mafia);
  const seconds = Object.fromEntries(Object.keys(pace.seconds).map((kind) => [kind, 3600]));
  const line = JSON.stringify({ ...terms, setup, pace: { ...pace, seconds }, name: 'Our table' });
  return page.addInitScript((line) => localStorage.setItem('nightwood:1:tables', line), line);
}

/** The text of the held card with the night's secrets, or by day with what was learned. */
export const readSecrets = (page: Page) =>
  whileHolding(page, /^Only for you/, () => page.locator('[data-held-text]').innerText());

/** The button of the suit that stands for an ability tonight, by the ability's id. Any suit, if there is no choice. */
export async function suitFor(page: Page, ability: string) {
  const suits = page.getByRole('group', { name: 'Suit' }).getByRole('button');
  const heading = page.locator(`[data-offer="${ability}"] h2`);
  const [suit] = /^\w+(?=:)/.exec(await whileHolding(page, /^Only for you/, () => heading.innerText())) ?? [];
  return suit ? suits.filter({ hasText: suit }) : suits.first();
}

/** Makes a night's move with any deck: taps the ability's suit, the targets, and a second player if one is needed as cover. */
export async function act(page: Page, ability: string, ...targets: string[]) {
  const suit = await suitFor(page, ability);
  if (await suit.count()) await suit.click();
  for (const name of targets) await tile(page, name).click();
  if (await page.locator('footer').getByText('Pick a second player').count())
    await page.locator('[data-seat][aria-pressed=false][aria-disabled=false]').first().click();
  await expect(progress(page)).toHaveText('Accepted');
}
