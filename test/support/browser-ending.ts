import type { Page } from '@playwright/test';
import { button, title } from './app';
import { expect } from './browser';

/**
 * Ends phase after phase from the host's controls, until the game is over. Once only bots are left, a phase may close by
 * itself and take the controls with it. So this presses whichever button is there, and never waits for one.
 */
export async function playToTheEnd(host: Page) {
  const controls = button(host, 'Host’s controls').or(button(host, 'End this phase now'));
  async function pressOn() {
    await controls.evaluateAll((buttons: HTMLElement[]) => buttons.at(-1)?.click());
    return title(host).allInnerTexts();
  }
  await expect.poll(pressOn, { intervals: [50], timeout: 180_000 }).toEqual(['The end']);
}

export const expectVerified = (...pages: Page[]) =>
  Promise.all(pages.map((page) => expect(page.getByRole('main')).toContainText('Verified on this device')));
