// Using the app as people do who have a small screen, a keyboard alone or a screen reader.
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect } from './browser';

/** The narrowest screen, in the language with the longest words. */
export const SMALL_RUSSIAN = { viewport: { width: 320, height: 568 }, locale: 'ru-RU', reducedMotion: 'reduce' };

/** Runs in the page. Names whatever scrolls sideways or has text off the screen, outside a strip made for scrolling. */
function overflowing() {
  const shown = [...document.querySelectorAll('html, body *')].filter((element) => element.checkVisibility());
  const scrolls = (element) => element.matches('html') || getComputedStyle(element).overflowX === 'auto';
  const isStrip = (element) => scrolls(element) && element.clientHeight < 130 && !element.matches('[role=log], main');
  const strips = shown.filter(isStrip);
  return shown
    .filter((element) => !element.closest('.unseen, svg, input') && !strips.some((strip) => strip.contains(element)))
    .filter((element) => {
      if (scrolls(element) || element.matches('.button')) return element.scrollWidth > element.clientWidth + 1;
      const { left, right } = element.getBoundingClientRect();
      return element.textContent.trim() && (left < -1 || right > innerWidth + 1);
    })
    .map((element) => element.outerHTML.slice(0, 160));
}

/** Runs in the page. Names each word of ours that is split over two lines. Names and links may be. */
function splitWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const [range, split] = [new Range(), []];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest('bdi, svg, .unseen')) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<![\p{L}\u2068])[а-яё]{2,18}(?!\p{L})/giu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) split.push(word);
    }
  }
  return split;
}

/** Holds what is on the screen to all of axe's default rules, and to the screen's width. */
export async function inspect(page: Page, screen: string) {
  // Loading axe takes longer than running it, so a page gets it once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(faults, `axe on ${screen}`).toEqual([]);
  expect.soft(await page.evaluate(overflowing), `too wide on ${screen}`).toEqual([]);
  expect.soft(await page.evaluate(splitWords), `split words on ${screen}`).toEqual([]);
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
