import * as app from '../support/app';
import { button, members, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

test('keys outlive a clearing of storage under an open tab, and open the room when nothing can be written', async ({
  site,
  newPlayer,
}) => {
  const host = await newPlayer({ reducedMotion: 'reduce' });
  const { page } = host;
  await app.makeRoom(page, site.url, 'Ann');
  const devtools = await host.context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' });
  await app.write(page, 'Say something', 'still here');
  await expect(page.getByRole('log')).toContainText('still here');
  await page.reload();
  await expect(members(page)).toHaveText([/Ann\s*you · host/]);

  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await page.reload();
  await expect(title(page)).toHaveText('Storage is full');
  await inspect(page, 'full storage');
  await button(page, 'Play without saving').click();
  await expect(button(page, /Host from here/)).toBeVisible();
  await inspect(page, 'a room that is not saved');
  await button(page, /Host from here/).click();
  await expect(button(page, 'Wolves: more')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('still here');
});
