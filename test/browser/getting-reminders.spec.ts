import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { devices } from '@playwright/test';
import { roomToFound, roomToJoin } from '../../src/client/founding';
import { openRoom } from '../../src/client/open-room';
import { nodePlatform } from '../../src/client/platforms/node';
import { fragmentOf } from '../../src/room/link';
import * as app from '../support/app';
import { button, title } from '../support/app';
import { expect, test as base } from '../support/browser';
import {
  markedRooms,
  phoneWithPush,
  pushesTo,
  remindedRooms,
  shownOn,
  tapNotification,
  whileFrozen,
} from '../support/browser-push';
import { startCommand } from '../support/command';
import { answer, openPushService, SERVICES } from '../support/push-service';

const test = base.extend({
  everyoneInstalls: true,
  async service({}, use) {
    const service = await openPushService();
    await use(service);
    service.close();
  },

  /** Makes a Classic Cabin, whose founder is a client in this process. */
  async newTable({ site, service }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'nightwood-'));
    const stops = [];
    async function open(room) {
      const client = await openRoom(nodePlatform(site.url), room);
      stops.push(() => client.close());
      return client;
    }
    await use(async () => {
      const founder = await open(roomToFound('cabin'));
      const { session, ledger } = founder;
      await session.asPlayer((player) => player.join('Olga', true));
      await session.asHost((host) => host.configure((terms) => ({ ...terms, pace: { kind: 'classic', zone: 'UTC' } })));
      const fragment = fragmentOf(founder.invitation());
      async function takeOffer() {
        await expect.poll(() => session.view().dealerOffers).toHaveLength(1);
        const [{ key }] = session.view().dealerOffers;
        await session.asHost((host) => host.letDeal(key));
        await expect.poll(() => ledger.host).toBe(key);
      }
      return {
        session,
        fragment,
        id: ledger.room,
        link: site.url + fragment,
        subscriptions: () => ledger.find('subscription', 0),
        /** The real `nightwood host`, which posts to the mock service. */
        async letCommandHost() {
          const dealer = startCommand(['host', site.url + fragment, '--data', folder], { node: service.preload });
          stops.push(() => dealer.stop('SIGKILL'));
          await takeOffer();
        },
        /** A dealer that says it is of this kind, and sends no reminders. */
        async letClientHost(kind) {
          const dealer = await open(roomToJoin(founder.invitation()));
          await expect.poll(() => dealer.session.view().stage.kind).toBe('lobby');
          await dealer.session.asPlayer((player) => player.offerToDeal('Laptop', kind));
          await takeOffer();
        },
      };
    });
    await Promise.all(stops.map((stop) => stop()));
    rmSync(folder, { recursive: true });
  },
});

const WHOLE = { tag: '@whole-browser' };
const reminderSwitch = (page) => page.getByRole('switch', { name: /^Remind me with the app closed/ });
const ownSwitch = (page) => page.getByRole('switch', { name: /^Tell me of a new phase/ });
const menuSays = (page, text) => app.inMenu(page, () => expect(page.getByRole('dialog')).toContainText(text));

test(
  'a reminder reaches a closed app, and a tap opens its room',
  WHOLE,
  async ({ site, service, newTable, newPlayer }) => {
    const [table, other] = await Promise.all([newTable(), newTable()]);
    await Promise.all([table.letCommandHost(), other.letClientHost('command')]);
    let browser;
    const player = await phoneWithPush(newPlayer, (key) => (browser = service.subscribe(key)), {
      timezoneId: 'Asia/Kolkata',
    });
    const { context, page } = player;
    const { session } = table;
    const push = await pushesTo(player);
    const untilSubscriptions = (count) => expect.poll(table.subscriptions).toHaveLength(count);
    async function deliverNext() {
      await expect.poll(() => browser.received.length).toBe(1);
      const { text } = browser.received.pop();
      expect(text).not.toContain(table.id);
      await push(table.id, text);
    }

    await test.step('one phone asks two dealers, with a tap for each', async () => {
      await app.joinRoom(page, other.link, 'Zoe');
      await button(page, 'Remind me').click();
      await expect.poll(other.subscriptions).toHaveLength(1);
      const { serverKey } = browser;
      await page.goto('about:blank');
      await app.joinRoom(page, table.link, 'Zoe');
      await button(page, 'Remind me').click();
      await untilSubscriptions(1);
      expect(await page.evaluate(() => window.askedDuring)).toEqual(['click']);
      expect(browser.serverKey).not.toBe(serverKey);
      await expect(button(page, 'Remind me')).toHaveCount(0);
    });

    await test.step('a tap brings an open room to the front, and opens another beside it', async () => {
      await page.evaluate(() => localStorage.setItem('nightwood:1:notify', 'on'));
      await page.reload();
      await app.inMenu(page, async () => {
        await expect(reminderSwitch(page)).toBeChecked();
        await expect(ownSwitch(page)).toHaveCount(0);
      });
      await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
      await session.asHost((host) => host.lodge([...'ABCDEF'], true));
      await session.asHost((host) => host.start());
      await expect(title(page)).toHaveText(/^Night 1/);
      await expect.poll(() => browser.received.length).toBe(1);
      // In the background the app would tell of a new phase too, but it leaves that to the dealer.
      expect(await shownOn(page)).toEqual([]);
      await deliverNext();
      // The room's hours are whole ones, and this phone's zone is off by a half.
      const words = /^Nightwood · Night 1: A new phase has begun\. It closes at (\w+ )?\d+:30 [AP]M\.$/;
      await expect.poll(() => shownOn(page)).toEqual([expect.stringMatching(words)]);

      // Even an unreadable push must show something.
      await push(other.id, 'not JSON');
      await expect
        .poll(async () => (await shownOn(page)).sort())
        .toEqual([expect.stringMatching(words), 'Nightwood: ']);
      await expect.poll(() => markedRooms(page)).toEqual([table.id]);
      await whileFrozen(player, async () => {
        expect(await tapNotification(context, other.id)).toBe(`${site.url}#/saved/${other.id}`);
        expect(await tapNotification(context, table.id)).toBe('focus');
      });
    });

    await test.step('a subscription that the service has ended is replaced, and the player is told', async () => {
      const dead = browser;
      dead.answers.push(answer(410));
      await session.asHost((host) => host.endPhase(0));
      await expect(page.getByText('You may have missed a reminder')).toBeVisible();
      await untilSubscriptions(2);
      expect(browser.endpoint).not.toBe(dead.endpoint);
    });

    await test.step('the room is closed, after a change of language', async () => {
      await button(page, 'Menu').click();
      await button(page, 'Русский').click();
      await untilSubscriptions(3);
      await page.goto('about:blank');
      await page.goto(site.url);
      await session.asHost((host) => host.endPhase(1));
      await deliverNext();
      await expect
        .poll(() => shownOn(page))
        .toEqual([expect.stringMatching(/^Nightwood · День 1: Началась новая фаза/)]);

      const address = await tapNotification(context, table.id);
      await page.goto('about:blank');
      await page.goto(address);
      await expect(title(page)).toHaveText(/^День 1/);

      await expect.poll(() => markedRooms(page)).toEqual([table.id]);
      await page.evaluate(() => (location.hash = '#/'));
      await expect.poll(() => markedRooms(page)).toEqual([]);
    });

    await test.step('forgetting a room ends its reminders, and no others', async () => {
      await page.goto(site.url);
      await button(page, 'English').click();
      await page
        .getByRole('listitem')
        .filter({ hasText: 'Game on' })
        .getByRole('button', { name: /^Forget/ })
        .click();
      await page.getByRole('dialog').getByRole('switch').click();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /^Forget/ })
        .click();
      await expect.poll(() => remindedRooms(page)).toEqual([other.id]);
    });
  },
);

test('each phone is told what it will get', WHOLE, async ({ site, service, newTable, newPlayer }) => {
  const table = await newTable();
  let subscribe = () => {
    throw new Error('No push service');
  };
  const { context, page } = await phoneWithPush(newPlayer, (key) => subscribe(key));
  const warning = page.getByRole('alert').filter({ hasText: 'Reminders won’t reach this device' });
  const returnsToApp = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

  await test.step('a phone as host sends none, and nor does a browser', async () => {
    await app.joinRoom(page, table.link, 'Zoe');
    await menuSays(page, 'With a phone as host, no reminder reaches a closed app');
    await table.letClientHost('browser');
    await menuSays(page, 'A dealer in a browser can’t send reminders');
    await expect(button(page, 'Remind me')).toHaveCount(0);
    await table.letClientHost('command');
  });

  await test.step('a browser that fails to subscribe, or has an unknown service', async () => {
    await button(page, 'Remind me').click();
    await expect(warning).toContainText('couldn’t subscribe');
    subscribe = (key) => service.subscribe(key, 'https://push.test/');
    await returnsToApp();
    await expect(warning).toContainText('doesn’t post to this browser’s push service');
    await button(page, 'Switch off').click();
    await expect.poll(() => remindedRooms(page)).toEqual([]);
  });

  await test.step('quick taps on the switch end as the last one says', async () => {
    subscribe = (key) => service.subscribe(key, SERVICES.firefox);
    await app.inMenu(page, async () => {
      for (const isOn of [true, false, true]) {
        await reminderSwitch(page).press('Enter');
        await expect(reminderSwitch(page)).toBeChecked({ checked: isOn });
      }
      await expect(ownSwitch(page)).toHaveCount(0);
    });
    expect(await remindedRooms(page)).toEqual([table.id]);
  });

  await test.step('permission is withdrawn, or there is no Push API', async () => {
    await page.evaluate(() => Object.defineProperty(Notification, 'permission', { value: 'denied' }));
    await returnsToApp();
    await expect(warning).toContainText('Notifications are blocked');
    await context.addInitScript(() => delete window.PushManager);
    await page.reload();
    await expect(warning).toContainText('This browser can’t get reminders');
    await menuSays(page, 'This browser can’t get reminders');
  });

  await test.step('an iPhone’s player takes their seat to the Home Screen app, and is reminded there', async () => {
    const { userAgent } = devices['iPhone 13'];
    const { page: tab } = await newPlayer({ userAgent, reducedMotion: 'reduce' });
    await app.joinRoom(tab, table.link, 'Ivy');
    await button(tab, 'Show me how').click();
    await expect(tab.getByRole('dialog')).toContainText('your seat has to move there');
    await button(tab, 'Get my private link').click();
    await button(tab, 'Show my private link').click();
    const link = await tab.getByRole('textbox', { name: 'Your private link' }).inputValue();

    const installed = await phoneWithPush(newPlayer, (key) => service.subscribe(key, SERVICES.safari), { userAgent });
    await installed.context.addInitScript(() => (navigator.standalone = true));
    await installed.page.goto(site.url);
    await installed.page.getByPlaceholder('Paste the link here').fill(link);
    await button(installed.page, 'Join').click();
    await button(installed.page, 'Remind me').click();
    const ivy = table.session.view().members.find(({ name }) => name === 'Ivy');
    await expect.poll(() => table.subscriptions().map(({ signer }) => signer)).toContain(ivy.key);

    await app.joinRoom(tab, site.url.replace('127.0.0.1', 'nightwood.test') + table.fragment, 'Hal');
    await menuSays(tab, 'on plain http');
  });

  await test.step('a phone takes the hosting back, and leaving ends the subscription', async () => {
    const { session } = table;
    await session.asHost((host) => host.resign(session.device.signer.key));
    await expect(page.getByText('Reminders have stopped')).toBeVisible();
    expect(await remindedRooms(page)).toEqual([table.id]);
    await button(page, 'Menu').click();
    await page.getByRole('button', { name: /^Leave/ }).click();
    await page
      .locator('form')
      .getByRole('button', { name: /^Leave/ })
      .click();
    await expect.poll(() => remindedRooms(page)).toEqual([]);
  });
});
