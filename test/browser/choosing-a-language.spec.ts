import { appendFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { button, title, untilCached, untilLanguageKept } from '../support/app';
import { expect, test } from '../support/browser';

test.use({ everyoneInstalls: true });

/** The language files in the browser's caches, as `ru/home-….js`. */
const keptFiles = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests
      .flat()
      .flatMap(({ url }) => url.split('/locales/')[1] ?? [])
      .sort();
  });

const builtFiles = async (site, code) =>
  (await readdir(join(site.folder, 'assets/locales', code))).map((name) => `${code}/${name}`).sort();

async function expectRussianGame(page) {
  await button(page, 'Игра с ботами: Лесная Возня').click();
  await expect(title(page)).toHaveText('Ночь 1');
}

test('only the chosen language is fetched, all of it is kept, and another needs the network once', async ({
  newSite,
  newPlayer,
}) => {
  const site = await newSite({ path: '/games/' });
  const { page, context, cutOff, restore } = await newPlayer({ locale: 'ru-RU' });
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  await page.goto(site.url);
  await untilCached(page);
  expect(await keptFiles(page)).toEqual(await builtFiles(site, 'ru'));
  expect(fetched.filter((url) => url.includes('/locales/en/'))).toEqual([]);

  await cutOff();
  await page.reload();
  await button(page, 'English').click();
  await expect(page.getByRole('dialog')).toContainText('Этого языка на устройстве пока нет');
  await button(page, 'Закрыть').click();
  await expectRussianGame(page);

  await restore();
  await page.evaluate(() => (window.isSamePage = true));
  await button(page, 'Меню').click();
  await button(page, 'English').click();
  await expect(title(page)).toHaveText('Night 1');
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await untilLanguageKept(page, 'en');
  await cutOff();
  await page.reload();
  await expect(title(page)).toHaveText('Night 1');
  await button(page, 'Menu').click();
  await button(page, 'Русский').click();
  await expect(title(page)).toHaveText('Ночь 1');
});

const EARLIER_VERSIONS = {
  'a version with other files': {
    kept: ['ru'],
    async imitate() {
      const cache = await caches.open((await caches.keys()).find((name) => name.includes('language-ru')));
      for (const request of await cache.keys()) await cache.delete(request);
      await cache.put('assets/locales/ru/home-earlier.js', new Response(''));
    },
  },
  'the first release, which had its languages built in': {
    kept: ['en', 'ru'],
    async imitate() {
      for (const name of await caches.keys()) if (name.includes('language')) await caches.delete(name);
    },
  },
};

for (const [earlier, { kept, imitate }] of Object.entries(EARLIER_VERSIONS)) {
  test(`an update from ${earlier} opens offline in the chosen language`, async ({ newSite, newPlayer }) => {
    const site = await newSite({ ownCopy: true });
    const { page, cutOff } = await newPlayer({ locale: 'ru-RU' });
    await page.goto(site.url);
    await untilCached(page);
    await page.evaluate(imitate);

    await appendFile(join(site.folder, 'sw.js'), '\n// The next release.');
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      await new Promise((resolve) =>
        worker.addEventListener('statechange', () => {
          if (worker.state === 'installed') worker.postMessage({ type: 'SKIP_WAITING' });
          if (worker.state === 'activated') resolve();
        }),
      );
    });
    expect(await keptFiles(page)).toEqual((await Promise.all(kept.map((code) => builtFiles(site, code)))).flat());

    await cutOff();
    await page.reload();
    await expectRussianGame(page);
  });
}

test('a choice whose fetch was cut short outlasts a reload, unless the person has closed the notice', async ({
  site,
  newPlayer,
}) => {
  const { page, cutOff, restore } = await newPlayer({ locale: 'ru-RU' });
  await page.goto(site.url);
  await untilCached(page);
  for (const isClosed of [true, false]) {
    await cutOff();
    await page.reload();
    await button(page, 'English').click();
    await expect(page.getByRole('dialog')).toContainText('Этого языка на устройстве пока нет');
    if (isClosed) await button(page, 'Закрыть').click();
    // The element goes only once the app has heard that it was closed.
    await expect(page.locator('dialog')).toHaveCount(isClosed ? 0 : 1);
    await restore();
    await page.reload();
    await expect(button(page, isClosed ? 'English' : 'Русский')).toBeVisible();
  }
});
