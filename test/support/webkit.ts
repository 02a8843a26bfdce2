// WebKitGTK as Debian ships it, on a virtual screen, over WebDriver.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Builder, By, error, Key } from 'selenium-webdriver';
import { expect } from './browser';
import { test as base, freePort, isListening } from './programs';

/** WebDriver waits for nothing by itself. These mean that the screen is not ready yet. */
const NOT_YET = [
  error.NoSuchElementError,
  error.NoSuchFrameError,
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

/** Runs in the page, before its scripts. What it notes outlasts a reload. */
function noteErrors() {
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${text}\n`);
  // That notice is no exception: it says that a resize will be reported a frame later.
  addEventListener('error', ({ message }) => message.startsWith('ResizeObserver loop') || note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) => note(`${event.effectiveDirective} ${event.blockedURI}`));
}

/** What a person does in WebKit. */
function person(driver) {
  const poll = (read, message) =>
    expect.poll(
      () =>
        read().catch((cause) => {
          if (NOT_YET.some((kind) => cause instanceof kind)) return cause.name;
          throw cause;
        }),
      { message, intervals: [100] },
    );
  const use = (locator, act) =>
    poll(
      () =>
        driver
          .findElement(locator)
          .then(act)
          .then(() => 'done'),
      String(locator),
    ).toBe('done');
  const click = (xpath) =>
    use(By.xpath(xpath), async (element) => {
      // The driver leaves a control that is half out of sight where it is, and then can't reach it.
      await driver.executeScript((control) => control.scrollIntoView({ block: 'center' }), element);
      await element.click();
    });
  const textOf = (selector) => driver.executeScript((css) => document.querySelector(css)?.textContent ?? '', selector);
  const named = (name) => `//button[not(@disabled)][@aria-label="${name}" or normalize-space()="${name}"]`;
  return {
    driver,
    /** The uncaught errors and breaches of the security policy so far, one on a line. */
    errors: () => driver.executeScript(() => sessionStorage.errors ?? ''),
    taps: (name) => click(named(name)),
    opensTab: (name) => click(`//nav/button[contains(., "${name}")]`),
    picks: (name) => click(`//*[@data-seat][.//bdi="${name}"]`),
    sees: (selector, text) => poll(() => textOf(selector), selector).toMatch(text),
    writes: (field, text) =>
      use(By.css(`:is(input, textarea)[aria-label="${field}"]`), (input) => input.sendKeys(text, Key.ENTER)),
    presses: (key) => driver.actions().sendKeys(key).perform(),
    async reloads() {
      await driver.executeScript(() => (window.isOldPage = true));
      await driver.navigate().refresh();
      await poll(() => driver.executeScript(() => !window.isOldPage), 'a new page').toBe(true);
    },
    async holds(name, look) {
      await use(By.xpath(named(name)), (origin) => driver.actions().move({ origin, duration: 0 }).press().perform());
      await look();
      await driver.actions().release().perform();
    },
  };
}

export const test = base.extend({
  /** WebDriver can't run a script before a page's own, so this copy of the app loads `noteErrors` itself. */
  async site({ newSite }, use) {
    const site = await newSite({ ownCopy: true });
    const page = join(site.folder, 'index.html');
    writeFileSync(join(site.folder, 'errors.js'), `(${noteErrors})();`);
    writeFileSync(page, readFileSync(page, 'utf8').replace('<script', '<script src="errors.js"></script><script'));
    await use(site);
  },

  /** A person with a fresh profile. A failed test leaves their screen in its folder under test-results. */
  async webkit({ programs }, use, testInfo) {
    // Xvfb picks a free display and prints its number. With no socket file, runs in other network namespaces can't clash.
    const screen = programs.start('Xvfb', ['-displayfd', '1', '-nolisten', 'unix', '-screen', '0', '600x1000x24']);
    const display = () => /^\d+$/m.exec(screen.output())?.[0];
    await screen.until(display);

    // The toolbar's buttons would keep the window wider than a phone.
    const theme = join(programs.folder, '.config/gtk-3.0');
    mkdirSync(theme, { recursive: true });
    writeFileSync(join(theme, 'gtk.css'), 'button { min-width: 0; padding-left: 0; padding-right: 0; }');
    // Reduced motion, as the Chromium players have.
    writeFileSync(join(theme, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');

    const port = await freePort();
    const server = programs.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      DISPLAY: `:${display()}`,
      LANG: 'C.UTF-8',
      // With only loopback, the usual monitor says that the browser is offline.
      GIO_USE_NETWORK_MONITOR: 'base',
      // No desktop services.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    });
    await server.until(() => isListening(port));

    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(`http://127.0.0.1:${port}`)
      // This driver is reported to miss the end of a load at times, and then waits for ever.
      .withCapabilities({ browserName: 'MiniBrowser', pageLoadStrategy: 'none' })
      .build();
    // The page gets 390×844, under the toolbar.
    await driver.manage().window().setRect({ width: 390, height: 882 });
    const photograph = async () =>
      writeFileSync(testInfo.outputPath('webkit.png'), await driver.takeScreenshot(), 'base64');

    await use(person(driver));
    // A driver that hangs must not hold up the clean-up. The browser ends with its screen.
    if (testInfo.status !== testInfo.expectedStatus) await driver.wait(photograph(), 10_000);
  },
});
