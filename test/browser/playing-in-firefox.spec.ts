import puppeteer from 'puppeteer-core';
import { systemFirefox } from '../../scripts/setup/browser.js';
import * as app from '../support/app';
import { button, tab } from '../support/app';
import { expect, test } from '../support/browser';
import { playToTheEnd } from '../support/browser-ending';
import { keepToLoopback } from '../support/browser-network';

/** Stock Firefox with a fresh profile, over WebDriver BiDi. Playwright's own BiDi channel needs a newer one than the ESR. */
const launchFirefox = () =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: systemFirefox(),
    defaultViewport: { width: 390, height: 844 },
    extraPrefsFirefox: {
      'intl.accept_languages': 'en-US',
      'media.peerconnection.ice.loopback': true,
      'media.peerconnection.ice.obfuscate_host_addresses': false,
      // Like Chromium, it shows WebRTC more than the default route only with leave to use the microphone.
      'permissions.default.microphone': 1,
      'media.navigator.permission.disabled': true,
      // No outside host can be reached, even where there is no network namespace.
      'network.dns.forceResolve': '127.0.0.1',
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'app.update.disabledForTesting': true,
      'app.normandy.enabled': false,
      'extensions.update.enabled': false,
      'media.gmp-manager.updateEnabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'dom.push.connection.enabled': false,
      'browser.region.update.enabled': false,
      'dom.ipc.processPrelaunch.enabled': false,
      'ui.prefersReducedMotion': 1,
    },
  });

/** What a person does in Firefox. */
function person(page) {
  const named = (name) => `::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`;
  const textOf = (selector) => page.evaluate((css) => document.querySelector(css)?.textContent ?? '', selector);
  return {
    taps: (name) => page.locator(named(name)).click(),
    picks: (name) => page.locator(`::-p-xpath(//*[@data-seat][.//bdi="${name}"])`).click(),
    sees: (selector, text) => expect.poll(() => textOf(selector), { intervals: [100] }).toContain(text),
    async writes(field, text) {
      await page.locator(`:is(input, textarea)[aria-label="${field}"]`).click();
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
  };
}

test('a Firefox player finishes a game with Chromium players, over WebRTC alone @long', async ({ site, newPlayer }) => {
  const launching = launchFirefox();
  try {
    const { people, host, guests, link } = await app.gather(newPlayer, site.url, ['Ann', 'Boris']);
    const [page] = await (await launching).pages();
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.evaluateOnNewDocument(keepToLoopback);
    await page.goto(link);
    const fay = person(page);
    await fay.writes('Your name', 'Fay');
    await expect(app.members(host.page)).toHaveCount(3);
    await Promise.all(people.map((one) => app.linkedTo(one.page, 2)));
    site.relay.stop();

    for (const count of [4, 5]) {
      await button(host.page, 'Add a bot').click();
      await expect(app.members(host.page)).toHaveCount(count);
    }
    await app.dropTheFox(host.page);
    await app.lengthenTimers(host.page);
    await button(host.page, 'Start the game').click();
    await fay.sees('h1', 'Night 1');
    await fay.picks('Boris');
    await fay.sees('footer [data-progress]', 'Accepted');
    await Promise.all([fay.taps('Ready'), app.allReady(people)]);

    await fay.sees('h1', 'Day 1');
    await page.waitForSelector('.guard', { hidden: true });
    await fay.picks('Boris');
    await expect(app.ballots(host.page).filter({ hasText: /Fay.*Boris/s })).toHaveCount(1);
    await page.locator('nav > button:nth-of-type(2)').click();
    await fay.writes('Say something', 'Hello from Firefox');
    await tab(guests[0].page, 'Chat').click();
    await app.expectPost(guests[0].page, 'Hello from Firefox');

    await playToTheEnd(host.page);
    await fay.sees('main', 'Verified on this device');
    await expect(guests[0].page.getByRole('main')).toContainText('Verified on this device');
    await page.waitForSelector('.guard', { hidden: true });
    await fay.taps('What really happened');
    await fay.sees('dialog', 'Turning points');
    // Firefox counts each try at the stopped relay as a page error.
    expect(errors.filter((error) => !error.includes(site.relay.url))).toEqual([]);
  } finally {
    await (await launching).close();
  }
});
