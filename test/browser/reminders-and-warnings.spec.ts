// One real phone. The rest of its table is held in memory, and reaches it by parcels.
import { readFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import ICAL from 'ical.js';
import { randomBytes } from '../../src/crypto/bytes';
import { answerTo } from '../../src/room/codes/manual-transfer';
import { openParcel } from '../../src/room/codes/parcel';
import { fragmentOf } from '../../src/room/link';
import { DEFAULT_NETWORK } from '../../src/room/wire/network';
import * as app from '../support/app';
import { button, sentence } from '../support/app';
import { expect, test } from '../support/browser';
import { lobby } from '../support/memory-room';

test.use({ everyoneInstalls: true });

/** Runs in the page. It notes what is asked of the phone, and lets a test put the app in the background. */
function watchPhone() {
  const phone = (window.phone = { locks: [], badge: 0, askedToPersist: 0, shared: null, isHidden: false });
  Object.defineProperty(document, 'hidden', { get: () => phone.isHidden });
  phone.hide = (isHidden) => {
    phone.isHidden = isHidden;
    if (isHidden) for (const lock of phone.locks) lock.released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  };
  if (!isSecureContext) return;
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    phone.locks.push(lock);
    return lock;
  };
  navigator.setAppBadge = async (count) => void (phone.badge = count);
  navigator.clearAppBadge = async () => void (phone.badge = 0);
  navigator.storage.persist = async () => (phone.askedToPersist++, false);
  navigator.share = async (data) => void (phone.shared = data);
}

async function closeSheets(page) {
  while ((await page.locator('dialog[open]').count()) > 0) await page.keyboard.press('Escape');
}

async function fromMenu(page, name) {
  await closeSheets(page);
  await button(page, 'Menu').click();
  await button(page, name).click();
}

/** Seats the phone last at a table of `players`, and deals. `exchange` takes its parcel and brings the answer. */
async function sitDown({ context, page }, site, players, terms) {
  site.relay.stop();
  const room = await lobby(players - 1, terms);
  room.time = Date.now();
  const secret = randomBytes(16);
  const { host } = room;
  const courier = () => ({
    secret,
    seed: host.seed,
    ledger: host.ledger,
    view: host.view,
    entries: [...host.held.values()],
  });

  async function exchange(meanwhile = async () => undefined) {
    await closeSheets(page);
    if (await button(page, 'Menu').isVisible()) await button(page, 'Menu').click();
    await button(page, 'Play by code or file').click();
    const { ask, entries } = await openParcel(courier(), await page.getByLabel('Your parcel').inputValue());
    host.receive(entries);
    await room.settle();
    await meanwhile();
    await page.getByLabel('Paste the code').fill(answerTo(courier(), ask));
    await button(page, 'Open the code').click();
  }

  await context.addInitScript(watchPhone);
  await app.joinRoom(page, site.url + fragmentOf({ secret, host: room.hostKey, network: DEFAULT_NETWORK }), 'Zoe');
  await exchange(async () => {
    await host.commands((commands) => commands.start());
    // Once for the table, and once for the deal.
    await host.commands((commands) => commands.startAnyway());
    await host.commands((commands) => commands.startAnyway());
  });
  await expect(app.title(page)).toHaveText(/^Night 1/);
  return { room, exchange };
}

const LONG = { pace: { kind: 'live', seconds: { night: 3600, day: 3600 } } };

test(
  'a live game keeps the screen on, and calls back a player who asked for it',
  { tag: '@whole-browser' },
  async ({ site, newPlayer }) => {
    const player = await newPlayer({ permissions: ['notifications'], reducedMotion: 'reduce' });
    const { page } = player;
    const { room, exchange } = await sitDown(player, site, 5, LONG);
    const hide = (isHidden) => page.evaluate((value) => window.phone.hide(value), isHidden);
    const state = () =>
      page.evaluate(async () => ({
        locks: window.phone.locks.filter(({ released }) => !released).length,
        badge: window.phone.badge,
        shown: (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
      }));
    await expect.poll(state).toEqual({ locks: 1, badge: 0, shown: [] });
    expect(await page.evaluate(() => window.phone.askedToPersist)).toBe(1);

    await hide(true);
    await exchange(() => room.endPhase());
    await expect(app.title(page)).toHaveText('Day 1');
    expect(await state()).toEqual({ locks: 0, badge: 0, shown: [] });
    await hide(false);
    await expect.poll(state).toEqual({ locks: 1, badge: 0, shown: [] });

    await closeSheets(page);
    await button(page, 'Menu').click();
    await expect(button(page, 'Calendar')).toHaveCount(0);
    await page.getByRole('switch', { name: /^Tell me of a new phase/ }).click();
    await expect(page.getByRole('switch', { name: /^Tell me of a new phase/ })).toBeChecked();
    await hide(true);
    await exchange(() => room.endPhase());
    await expect.poll(state).toEqual({ locks: 0, badge: 1, shown: ['New phase: Night 2'] });
    await hide(false);
    await expect.poll(state).toEqual({ locks: 1, badge: 0, shown: [] });

    await exchange(() => room.host.commands((host) => host.again(0, false)));
    await expect.poll(state).toEqual({ locks: 0, badge: 0, shown: [] });
  },
);

test('a Classic game gives a calendar of its deadlines, and a nudge to share', async ({ site, newPlayer }) => {
  const player = await newPlayer({ timezoneId: 'Asia/Tokyo', reducedMotion: 'reduce' });
  const { page } = player;
  const { room, exchange } = await sitDown(player, site, 8, {
    game: 'cabin',
    pace: { kind: 'classic', zone: 'Europe/Berlin' },
  });
  async function calendar() {
    await fromMenu(page, 'Calendar');
    await expect(page.getByRole('dialog', { name: 'Calendar' })).toContainText('some calendars drop it');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Get the calendar file').click(),
    ]);
    const file = await readFile(await download.path(), 'utf8');
    expect(file).not.toContain('#/room');
    return new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));
  }

  const before = await calendar();
  expect(before).toHaveLength(30);
  expect([before[0].summary, before[29].summary]).toEqual(['Nightwood: Night 1 closes', 'Nightwood: Day 10 closes']);
  expect(before[0].startDate.toUnixTime()).toBe(Math.floor(room.host.now.timer.deadline / 1000));

  await exchange(async () => {
    await room.endPhase();
    for (const phone of room.phones.slice(0, 6)) await phone.isReady();
  });
  await expect(app.title(page)).toHaveText(/^Morning 1/);
  expect((await calendar()).map(({ uid }) => uid)).toEqual(before.slice(1).map(({ uid }) => uid));

  await fromMenu(page, 'Nudge');
  await button(page.getByRole('dialog', { name: 'Nudge' }), 'Share').click();
  const { shared, locks } = await page.evaluate(() => window.phone);
  expect(shared).toEqual({
    text: expect.stringMatching(/^Nightwood · Morning 1\. It closes in .* min\. Not heard[^.]+\.$/),
  });
  expect(shared.text).toMatch(sentence('Not heard from yet: Guest 6 and Zoe.'));
  expect(locks).toEqual([]);
});

test('on plain http an iPhone is warned of installing, and a nudge is copied', async ({ newSite, newPlayer }) => {
  const player = await newPlayer({ userAgent: devices['iPhone 13'].userAgent, reducedMotion: 'reduce' });
  const { page } = player;
  await sitDown(player, await newSite({ plainHttp: true }), 5, LONG);
  const warning = page.getByText('Adding Nightwood to the Home Screen?');
  await expect(warning).toBeVisible();
  await button(page.getByRole('status').filter({ has: warning }), 'Got it').click();
  await expect(warning).toHaveCount(0);

  await fromMenu(page, 'Nudge');
  await expect(page.getByRole('switch', { name: /^Tell me/ })).toHaveCount(0);
  const nudge = page.getByRole('dialog', { name: 'Nudge' });
  await button(nudge, 'Copy').click();
  await expect(button(nudge, 'Copied')).toBeVisible();

  await page.reload();
  await expect(app.title(page)).toHaveText(/^(Night 1|Knocking)/);
  await expect(warning).toHaveCount(0);
});

test('a messenger’s built-in browser warns at the door, and an installed app does not', async ({ site, newPlayer }) => {
  // Both leave Safari's name out.
  const userAgent = devices['iPhone 13'].userAgent.replace(/ Safari\/\S+/, '');
  const { context, page } = await newPlayer({ userAgent });
  const warning = page.getByRole('alert').filter({ hasText: 'built-in browser' });
  const invitation = { secret: randomBytes(16), host: (await lobby(1)).hostKey, network: DEFAULT_NETWORK };
  await page.goto(site.url + fragmentOf(invitation));
  await expect(warning).toContainText('Before you join');
  await app.giveName(page, 'Ann');
  await expect(warning).toContainText('Move to another browser');

  await context.addInitScript(() => (navigator.standalone = true));
  await page.reload();
  await expect(app.title(page)).toHaveText(/^Knocking/);
  await expect(button(page, 'Got it')).toHaveCount(0);
});
