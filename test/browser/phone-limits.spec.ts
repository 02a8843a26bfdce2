// What an iPhone, or an old browser, allows a page. Chromium is made to follow the same rules.
import { readFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import { ESLint } from 'eslint';
import { LANGUAGES } from '../../src/ui/locales/language';
import * as app from '../support/app';
import { button, title } from '../support/app';
import { expect, test } from '../support/browser';

const IPHONE = { userAgent: devices['iPhone 13'].userAgent, hasTouch: true, reducedMotion: 'reduce' };

/**
 * Runs in the page. As in WebKit's WakeLock.cpp, SpeechSynthesis.cpp and AudioContext.cpp, each of the three is refused
 * until it has been asked for in a tap. The seconds of grace after a tap are left out.
 */
function followWebKit() {
  const phone = (window.phone = { locks: [], refusedLocks: 0, spoken: [], tones: 0, isHidden: false });
  const allowed = new Set();
  function isAllowed(what) {
    if (window.event?.isTrusted && ['click', 'touchend', 'keydown'].includes(window.event.type)) allowed.add(what);
    return allowed.has(what);
  }

  Object.defineProperty(document, 'hidden', { get: () => phone.isHidden });
  phone.hide = (isHidden) => {
    phone.isHidden = isHidden;
    if (isHidden) for (const lock of phone.locks) lock.released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  };
  navigator.wakeLock.request = async () => {
    if (!isAllowed('lock')) {
      phone.refusedLocks++;
      throw new DOMException('Permission was denied', 'NotAllowedError');
    }
    const lock = { released: false, release: async () => void (lock.released = true) };
    phone.locks.push(lock);
    return lock;
  };

  speechSynthesis.speak = ({ text }) => void (isAllowed('speech') && text && phone.spoken.push(text));

  const waiting = [];
  AudioContext.prototype.resume = () => {
    const resumed = new Promise((resolve) => waiting.push(resolve));
    if (isAllowed('audio')) for (const resolve of waiting.splice(0)) resolve();
    return resumed;
  };
  phone.interruptAudio = () => allowed.delete('audio');
  OscillatorNode.prototype.start = () => void (allowed.has('audio') && phone.tones++);
  OscillatorNode.prototype.stop = () => undefined;
}

async function iphone(newPlayer) {
  const player = await newPlayer(IPHONE);
  await player.context.addInitScript(followWebKit);
  return player;
}

const locksOf = (page) => page.evaluate(() => window.phone.locks.filter(({ released }) => !released).length);

test('the host’s screen stays on in the lobby, also after a return and a reload', async ({ site, newPlayer }) => {
  const [{ page }, guest] = [await iphone(newPlayer), await iphone(newPlayer)];
  await app.joinRoom(guest.page, await app.makeRoom(page, site.url, 'Ann'), 'Boris');
  await expect(app.members(guest.page)).toHaveCount(2);
  await expect.poll(() => locksOf(page)).toBe(1);
  expect(await guest.page.evaluate(() => [window.phone.locks, window.phone.refusedLocks])).toEqual([[], 0]);

  await page.evaluate(() => window.phone.hide(true));
  expect(await locksOf(page)).toBe(0);
  await page.evaluate(() => window.phone.hide(false));
  await expect.poll(() => locksOf(page)).toBe(1);

  await page.reload();
  await page.waitForFunction(() => window.phone.refusedLocks > 0);
  await title(page).tap();
  await expect.poll(() => locksOf(page)).toBe(1);

  await page.evaluate(() => (location.hash = '#/'));
  await expect.poll(() => locksOf(page)).toBe(0);
});

test('an iPhone’s first tap unlocks remembered sound, and it is promised no notifications', async ({
  site,
  newPlayer,
}) => {
  const host = await iphone(newPlayer);
  const link = await app.makeRoom(host.page, site.url, 'Ann');
  await app.lengthenTimers(host.page);
  // With two people one is still in after an exile, so the bots can't end a night by themselves.
  await button(host.page, 'Add a friend with no phone').click();
  await app.write(host.page, 'Your friend’s name', 'Boris');
  await button(host.page, 'Close').click();
  await button(host.page, 'Fill up with 5 bots').click();

  const { page } = await iphone(newPlayer);
  const heard = () => page.evaluate(() => ({ spoken: window.phone.spoken, tones: window.phone.tones }));
  await page.goto(link.replace('#/room/', '#/table/'));
  await button(page, 'Screen and sound').click();
  for (const name of ['Narrator', 'Sounds']) await page.getByRole('switch', { name }).click();
  await expect.poll(heard).toEqual({ spoken: ['Reads the public events aloud.'], tones: 3 });

  await page.reload();
  await expect(app.members(page).first()).toBeVisible();
  await button(page, 'Tap to turn the sound on').click();
  await expect(button(page, 'Tap to turn the sound on')).toHaveCount(0);
  await button(host.page, 'Start the game').click();
  await expect(title(host.page)).toHaveText('Night 1');
  await expect.poll(heard).toEqual({ spoken: [expect.stringMatching(/^Night 1/)], tones: 3 });

  await test.step('after an interruption, a tap brings back the sound, and only the last cue', async () => {
    await page.evaluate(() => window.phone.interruptAudio());
    for (const phase of ['Day 1', 'Night 2']) {
      await app.endPhase(host.page);
      await expect(title(page)).toHaveText(phase);
    }
    expect((await heard()).tones).toBe(3);
    await title(page).click();
    await expect.poll(async () => (await heard()).tones).toBe(6);
  });

  // Chromium has `Notification`, as a Home Screen app does.
  await button(host.page, 'Menu').click();
  await expect(host.page.getByText('Nightwood can’t notify you')).toBeVisible();
  await expect(host.page.getByRole('switch', { name: /^Tell me/ })).toHaveCount(0);
});

const OLD_BROWSERS = {
  'Firefox 114': () => delete Array.prototype.toSorted,
  'Chrome 110': () => (CSS.supports = (_, value) => !value.includes('color-mix')),
  'Safari 16.3': () => (window.matchMedia = (query) => ({ matches: !/[<>]/.test(query) })),
};

test('a browser that is too old is told so, even if it can’t parse the app', async ({ site, newPlayer }) => {
  const parser = new ESLint({
    overrideConfigFile: true,
    overrideConfig: { languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  });
  const [{ messages }] = await parser.lintText(await readFile('public/browser-check.js', 'utf8'));
  expect(messages).toEqual([]);

  for (const [browser, imitate] of Object.entries(OLD_BROWSERS)) {
    const { page } = await newPlayer({ serviceWorkers: 'block' });
    await page.addInitScript(imitate);
    await page.goto(site.url);
    await expect(title(page), browser).toHaveText(['This browser is too old']);
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('main'), browser).toContainText('Этот браузер устарел');
  }
});

test('the build, the notice and the READMEs name the same oldest browsers', async () => {
  const [, targets] = (await readFile('vite.config.ts', 'utf8')).match(/target: \[(.*)\]/);
  const oldest = [...targets.matchAll(/'([a-z]+)([\d.]+)'/g)];
  expect(oldest).toHaveLength(4);
  const notices = LANGUAGES.map((code) => `src/ui/locales/${code}/notices.ts`);
  for (const file of [...notices, 'README.md', 'README.ru.md', 'docs/playing.md']) {
    const text = (await readFile(file, 'utf8')).replace(/\s+/g, ' ');
    for (const [, name, version] of oldest)
      expect(text, file).toMatch(new RegExp(`${name}( \\S+ \\S+)? ${version}`, 'i'));
  }
});
