import type { Page } from '@playwright/test';
import { button, title } from './app';
import { expect } from './browser';

/**
 * Presses towards the end of the open phase, if it is `phase` or none is named, and gives the title. Once only bots are
 * left, a phase may close by itself and take the controls with it. So this presses whichever button is there, and never
 * waits for one.
 */
async function pressOn(host: Page, phase?: string) {
  const controls = button(host, 'Host’s controls').or(button(host, 'End this phase now'));
  await controls.evaluateAll((buttons: HTMLElement[], phase) => {
    if (!phase || document.querySelector('h1').textContent === phase) buttons.at(-1)?.click();
  }, phase);
  return title(host).allInnerTexts();
}

/** Ends this phase from the host's controls, unless the bots have ended it first. */
export const getPast = (host: Page, phase: string) =>
  expect.poll(() => pressOn(host, phase), { intervals: [50] }).not.toEqual([phase]);

/** Ends phase after phase from the host's controls, until the game is over. */
export const playToTheEnd = (host: Page) =>
  expect.poll(() => pressOn(host), { intervals: [50], timeout: 180_000 }).toEqual(['The end']);

export const expectVerified = (...pages: Page[]) =>
  Promise.all(pages.map((page) => expect(page.getByRole('main')).toContainText('Verified on this device')));
