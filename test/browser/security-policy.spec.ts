import { makeRoom } from '../support/app';
import { expect, test } from '../support/browser';

test.use({ everyoneInstalls: true });

/** What injected markup or a rogue package would try. `other` is a second site of the test's own. */
function intrude(other: string) {
  const add = (tag: string, fields: object) =>
    document.body.appendChild(Object.assign(document.createElement(tag), fields));
  add('script', { textContent: 'window.ran = "inline"' });
  add('div', { innerHTML: '<img src="icon.svg" onload="window.ran = \'handler\'"><p style="color: red">' });
  add('style', { textContent: 'body { display: none }' });
  add('script', { src: `${other}browser-check.js` });
  add('img', { src: `${other}icon.svg` });
  add('iframe', { src: other });
  add('base', { href: other });
  add('form', { action: other }).submit();
  fetch(`${other}network.json`).catch(() => undefined);
  // The test's own script may eval, but a timer's string is the page's.
  setTimeout('window.ran = "eval"');
}

test('on a host that sends no headers, the page itself forbids foreign and inline code', async ({
  newSite,
  newPlayer,
}) => {
  const [site, other] = [await newSite({ headers: {} }), await newSite({ headers: {} })];
  const { page, breaches } = await newPlayer();
  await makeRoom(page, site.url, 'Ann');
  expect(breaches).toEqual([]);

  const answered: string[] = [];
  page.on('response', (response) => response.url().startsWith(other.url) && answered.push(response.url()));
  await page.evaluate(intrude, other.url);
  const violated = () => breaches.flatMap((breach) => /^Violated: (\S+ (inline|eval|http))/.exec(breach)?.[1] ?? []);
  await expect
    .poll(() => [...new Set(violated())].sort())
    .toEqual([
      'base-uri http',
      'connect-src http',
      'form-action http',
      'frame-src http',
      'img-src http',
      'script-src eval',
      'script-src-attr inline',
      'script-src-elem http',
      'script-src-elem inline',
      'style-src-attr inline',
      'style-src-elem inline',
    ]);
  expect([await page.evaluate(() => window.ran), answered]).toEqual([undefined, []]);
  await page.close();
  breaches.length = 0;
});

test('the local server forbids framing, and with no policy a foreign request is still noticed', async ({
  site,
  newSite,
  newPlayer,
}) => {
  const bare = await newSite({ headers: {} });
  const { page, breaches } = await newPlayer();
  await page.goto(`${bare.url}network.json`);
  const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await page.evaluate((url) => {
    document.body.append(Object.assign(document.createElement('iframe'), { src: url }));
    return fetch(`${url}network.json`, { mode: 'no-cors' }).then(() => undefined);
  }, site.url);
  await refusal;
  expect(breaches.splice(0)).toEqual([`Requested: ${site.url}network.json`]);
});
