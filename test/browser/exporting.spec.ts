import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { amongBots, button, write } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { expectVerified, playToTheEnd } from '../support/browser-ending';
import { download } from '../support/browser-story';

test('a finished game is exported as a page that opens from disk, as Markdown, and for a forum', async ({
  site,
  newPlayer,
}, info) => {
  const { page, context } = (await amongBots(newPlayer, site.url, ['<i>[b]Ann'])).host;
  await write(page, 'Say something', '**Welcome** <img src=x>');
  await expect(page.getByRole('log')).toContainText('Welcome');
  await button(page, 'Start the game').click();
  await playToTheEnd(page);
  await expectVerified(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'What really happened').click();
  await button(page, 'Export…').click();

  const html = await download(page, 'Save the page');
  expect(html.name).toMatch(/^nightwood-forest-[\w-]+\.html$/);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(page, 'Markdown').click();
  expect(String((await download(page, 'Save the Markdown')).buffer)).toContain('> **Welcome** \\<img src=x>');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Forum').click();
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('[b]<i>［b］Ann[/b]');
  await inspect(page, 'the export for a forum');

  await writeFile(info.outputPath(html.name), html.buffer);
  const address = pathToFileURL(info.outputPath(html.name)).href;
  const reader = await context.newPage();
  const fetched: string[] = [];
  reader.on('request', (request) => fetched.push(request.url()));
  await reader.setViewportSize({ width: 320, height: 568 });
  await reader.goto(address);
  await expect(reader.getByRole('article').first()).toContainText(/<i>\[b\]Ann.*Welcome <img src=x>/);
  await expect(reader.locator('.cast .picture').first()).toHaveCSS('background-image', /^url\("data:image\/svg/);
  expect(fetched.filter((url) => !url.startsWith('data:'))).toEqual([address]);
  await inspect(reader, 'the exported page');
});
