// What an organiser does in Mafia's editor, in English.
import type { Page } from '@playwright/test';
import { button } from './app';
import { expect } from './browser';

interface Role {
  name: string;
  text?: string;
  /** As the editor calls them: "Witch"; "Town", "Mafia" or "Loner"; "Attack", "Check role" and so on. */
  portrait?: string;
  team?: string;
  abilities?: { effect: string; name?: string }[];
}

const deckSheet = (page: Page) => page.getByRole('dialog', { name: 'The deck' });

/** A card in the lobby's deck, with how many of it are dealt. */
export const pile = (page: Page, name: string, count: number) =>
  page.getByRole('region', { name: 'The deck' }).getByRole('button', { name: `${name}: ${count}`, exact: true });

/** From the lobby, makes a card from nothing. One of it joins the deck, in a Citizen's place. */
export async function inventRole(page: Page, { name, text, portrait, team, abilities = [] }: Role) {
  await button(page, 'Invent a role').click();
  const sheet = page.getByRole('dialog', { name: 'A new role' });
  await sheet.getByLabel('The role’s name').fill(name);
  if (text) await sheet.getByLabel('A line of colour').fill(text);
  if (portrait) await sheet.getByRole('radiogroup').getByAltText(portrait).click();
  if (team) await sheet.getByRole('group', { name: 'Team', exact: true }).getByRole('button', { name: team }).click();
  for (const ability of abilities) {
    await button(page, 'Add a night ability').click();
    await sheet.getByRole('group', { name: 'What it does' }).getByText(ability.effect, { exact: true }).click();
    if (!ability.name) continue;
    const fields = sheet.getByRole('group', { name: /^Ability/ }).last();
    await fields.getByText('More', { exact: true }).click();
    await fields.getByLabel('The ability’s name').fill(ability.name);
  }
  await button(page, 'Add to the deck').click();
  await expect(pile(page, name, 1)).toBeVisible();
}

/** From the lobby, sets how many of these cards are dealt, by their names. */
export async function setCounts(page: Page, counts: Record<string, number>) {
  await button(page, 'Edit the deck').click();
  for (const [name, wanted] of Object.entries(counts)) {
    const shown = deckSheet(page).getByRole('group', { name, exact: true }).getByRole('status');
    for (let count = Number(await shown.innerText()); count !== wanted;) {
      const by = Math.sign(wanted - count);
      await button(page, `${name}: ${by > 0 ? 'more' : 'fewer'}`).click();
      await expect(shown).toHaveText(String((count += by)));
    }
  }
  await button(page, 'Done').click();
}
