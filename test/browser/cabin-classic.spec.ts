import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as app from '../support/app';
import { button } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Runs in the page. The monotonic clock is left alone, as it is by a change of the time, and on many phones by sleep. */
function setClockOff(ms) {
  window.trueNow ??= Date.now;
  Date.now = () => window.trueNow() + ms;
}

test('Classic hours are the room’s, are read on each player’s own clock, and outlast a jump of the host’s', async ({
  newSite,
  newPlayer,
}) => {
  // A Sunday that stays in the future: the relay's library judges an event's expiry by the real clock.
  let ahead = Date.UTC(2100, 0, 10, 6) - Date.now();
  const site = await newSite({ now: () => Date.now() + ahead });
  const host = await newPlayer({ timezoneId: 'Europe/Moscow', locale: 'en-GB', reducedMotion: 'reduce' });
  const guest = await newPlayer({ timezoneId: 'Asia/Kolkata', locale: 'en-GB', reducedMotion: 'reduce' });
  const { page } = host;
  for (const { context } of [host, guest]) await context.addInitScript(setClockOff, ahead);
  const link = await app.makeRoom(page, site.url, 'Ann', 'Cabin in the Woods 3');
  await app.joinRoom(guest.page, link, 'Boris');
  await button(page, 'Classic').click();

  const shows = (player, ...rows) => {
    const [night, morning, day] = rows.map((row) => row.replace(/\b0:/, '0?0:').replaceAll(' ', '\\s*0?'));
    return expect(player.page.locator('main')).toContainText(
      new RegExp(`Night\\s*until 0?${night}\\s*Morning\\s*until 0?${morning}\\s*Day\\s*until 0?${day}\\s*The room’s`),
    );
  };
  await shows(host, '18:00', '21:00', '0:00');
  await shows(guest, '20:30 room time 18:00', '23:30 room time 21:00', '2:30 room time 0:00');
  await expect(page.getByText('Your phone must be online at each of these hours')).toBeVisible();
  await expect(guest.page.getByText(/Ann.’s phone must be online/)).toBeVisible();

  await test.step('the zone is found by a city, and hours that can’t work are not saved', async () => {
    const fetched = page.waitForRequest(/cities-.*\.txt/);
    await button(page, 'Time zone').click();
    await fetched;
    await page.getByRole('searchbox').fill('иокогама');
    await expect(button(page, /^Yokohama/)).toBeVisible();
    await inspect(page, 'the search for a city');
    await button(page, /^Yokohama/).click();
    await shows(host, '12:00 room time 18:00', '15:00 room time 21:00', '18:00 room time 0:00');

    await button(page, 'Closing hours').click();
    await page.getByRole('combobox', { name: 'Night' }).selectOption('22');
    await expect(page.getByRole('dialog')).toContainText('The phases must close in their order');
    await expect(button(page, 'Save')).toBeDisabled();
    await inspect(page, 'the closing hours');
    await page.getByRole('combobox', { name: 'Day' }).selectOption('9');
    await page.getByRole('combobox', { name: 'Morning' }).selectOption('0');
    await button(page, 'Save').click();
    await shows(guest, '18:30 room time 22:00', '20:30 room time 0:00', '5:30 room time 9:00');
    await expect(guest.page.locator('main')).toContainText(/Night 1 closes on 10 January\D+18:30/);
  });

  await test.step('a browser that has never heard of the zone gives the room’s own hours', async () => {
    await guest.page.addInitScript(() => {
      Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
        construct: (Real, [locale, options]) =>
          new Real(locale, options?.timeZone === 'Asia/Tokyo' ? { timeZone: 'Unknown' } : options),
      });
    });
    await guest.page.reload();
    await shows(guest, '22:00', '0:00', '9:00');
    await expect(guest.page.getByText('The hours are those of the room’s time zone')).toBeVisible();
  });

  await button(page, /^Fill up with/).click();
  await button(page, 'Start the game').click();
  await app.everyoneSees([host, guest], 'Night 1');
  async function timersShow(left, ...until) {
    for (const [i, player] of [host, guest].entries())
      await expect(player.page.getByRole('timer').first()).toHaveText(new RegExp(`^\\s*${left}\\s*until ${until[i]}`));
  }

  await test.step('added time shows the schedule first', async () => {
    await button(page, 'Host’s controls').click();
    await button(page, 'Add time').click();
    const sheet = page.getByRole('dialog', { name: 'Add time' });
    await button(sheet, 'Add time: more').click();
    await expect(sheet).toContainText(/Morning 1\s*Mon\W+11\sJan\W+18:00\s*instead of Sun/);
    await expect(sheet).toContainText('1 day longer');
    await inspect(page, 'the schedule with added time');
    await button(sheet, 'Add time: fewer').click();
    await expect(sheet).toContainText('The game’s last day stays the same');
    await button(sheet, 'Add 1 hour').click();
    await timersShow('7 h 5\\d min', '17:00', '19:30');
  });

  await test.step('a jump of the host’s clock changes nothing, but a sleep counts', async () => {
    const asked = page.waitForResponse((response) => response.request().method() === 'HEAD');
    await page.evaluate(setClockOff, ahead + 3 * DAY);
    await asked;
    await timersShow('7 h 5\\d min', '17:00', '19:30');
    await page.addInitScript(setClockOff, ahead + 3 * DAY);
    await page.reload();
    await timersShow('7 h 5\\d min', '17:00', '19:30');

    ahead += 7.5 * HOUR;
    await page.evaluate(setClockOff, ahead);
    await timersShow('2\\d:\\d\\d', '17:00', '19:30');
  });

  await test.step('with no site to ask, the host is asked whether the clock is right', async () => {
    await host.context.route(/network\.json\?/, (route) => route.abort());
    ahead += 30 * MINUTE;
    await page.evaluate(setClockOff, ahead);
    await button(page, 'The clock is right').click();
    await app.everyoneSees([host, guest], 'Morning 1');
  });
});

test('the list of cities ships with its licence, and is not precached', ({ site }) => {
  const read = (file) => readFileSync(join(site.folder, file), 'utf8');
  expect(read('licenses.md')).toContain('GeoNames (CC-BY-4.0)');
  expect(read('sw.js')).toContain('everyday-');
  expect(read('sw.js')).not.toMatch(/cities-.*\.txt/);
});
