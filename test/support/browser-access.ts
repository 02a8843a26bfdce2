// Using the app as people do who have a small screen, a keyboard alone or a screen reader.
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect } from './browser';
import { brokenWords, overflowing, smallTargets } from './browser-layout';

/** The narrowest screen, in the language with the longest words. */
export const SMALL_RUSSIAN = { viewport: { width: 320, height: 568 }, locale: 'ru-RU', reducedMotion: 'reduce' };

async function faultsOn(page: Page) {
  // Loading axe takes longer than running it, so a page gets it once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `axe, ${id}: ${node.html} ${node.failureSummary}`),
  );
  for (const measure of [overflowing, brokenWords, smallTargets]) {
    faults.push(...(await page.evaluate(measure)).map((fault) => `${measure.name}: ${fault}`));
  }
  return faults;
}

/** Runs in the page. Waits out fonts and animations, and the frames in which a list or a fitted text measures itself. */
async function settle() {
  const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled([document.fonts.ready, ...ending.map(({ finished }) => finished)]);
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}

/**
 * Holds what is on the screen to all of axe's default rules, to the screen's width, to whole words and to a finger.
 * A screen can be caught while it changes, as when a bot speaks, so a fault counts only if three looks all find one.
 */
export async function inspect(page: Page, screen: string) {
  let faults = await faultsOn(page);
  for (let looks = 1; looks < 3 && faults.length > 0; looks++) {
    await page.evaluate(settle);
    faults = await faultsOn(page);
  }
  expect.soft(faults, `faults on ${screen}`).toEqual([]);
}

/** Presses Tab, or Shift+Tab, until the focus is on `control`. */
export async function tabTo(control: Locator) {
  const element = await control.elementHandle();
  const nextKey = () =>
    element.evaluate((target) => {
      if (target === document.activeElement) return null;
      const isBehind = document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? 'Shift+Tab' : 'Tab';
    });
  for (let presses = 0, key = await nextKey(); key; presses++, key = await nextKey()) {
    if (presses > 80) throw new Error(`Tab never reaches ${control}`);
    await control.page().keyboard.press(key);
  }
}

export async function press(control: Locator) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

/** Runs in the page, before its scripts. Notes in `window.announced` each change to a live region that was there already. */
export function listenToLiveRegions() {
  window.announced = [];
  new MutationObserver((changes) => {
    const regions = changes.map(({ target }) =>
      (target.parentElement && target.nodeType === Node.TEXT_NODE ? target.parentElement : target).closest?.(
        '[aria-live], [role=status], [role=log]',
      ),
    );
    for (const region of new Set(regions)) if (region) window.announced.push(region.textContent.trim());
  }).observe(document, { subtree: true, childList: true, characterData: true });
}
