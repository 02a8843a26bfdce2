import * as app from '../support/app';
import { button } from '../support/app';
import { expect, test } from '../support/browser';

test('Classic hours are the room’s, and each player reads them on their own clock', async ({ site, newPlayer }) => {
  // Neither zone ever changes its clocks, so the hours are the same on any date.
  const host = await newPlayer({ timezoneId: 'Europe/Moscow', locale: 'en-GB' });
  const guest = await newPlayer({ timezoneId: 'Asia/Kolkata', locale: 'en-GB' });
  const link = await app.makeRoom(host.page, site.url, 'Ann', 'Cabin in the Woods 3');
  await app.joinRoom(guest.page, link, 'Boris');
  await button(host.page, 'Classic').click();

  const shows = ({ page }, night, morning, day) =>
    expect(page.locator('main')).toContainText(
      new RegExp(`Night\\s*until 0?${night}\\s*Morning\\s*until 0?${morning}\\s*Day\\s*until 0?${day}`),
    );
  await shows(host, '18:00', '21:00', '0:00');
  await shows(guest, '20:30', '23:30', '2:30');

  await host.page.getByLabel('The room’s time zone').selectOption('Asia/Tokyo');
  await shows(host, '12:00', '15:00', '18:00');
  await shows(guest, '14:30', '17:30', '20:30');

  await test.step('a browser that has never heard of the zone gives the room’s own hours', async () => {
    await guest.page.addInitScript(() => {
      Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
        construct: (Real, [locale, options]) =>
          new Real(locale, options?.timeZone === 'Asia/Tokyo' ? { timeZone: 'Unknown' } : options),
      });
    });
    await guest.page.reload();
    await shows(guest, '18:00', '21:00', '0:00');
    await expect(guest.page.getByText('The hours are those of the room’s time zone')).toBeVisible();
  });
});
