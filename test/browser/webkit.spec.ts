import { Key } from 'selenium-webdriver';
import * as app from '../support/app';
import { button, tab } from '../support/app';
import { expect } from '../support/browser';
import { playToTheEnd } from '../support/browser-ending';
import { test } from '../support/webkit';

test('a WebKit player finishes a game with Chromium players, through the relay @long', async ({
  site,
  newPlayer,
  webkit: wes,
}) => {
  const { people, host, guests, link } = await app.gather(newPlayer, site.url, ['Ann', 'Boris']);
  const [boris] = guests;

  await test.step('WebKit joins, with no WebRTC', async () => {
    await wes.driver.get(link);
    await wes.writes('Your name', 'Wes');
    await expect(app.members(host.page)).toHaveCount(3);
    expect(await wes.driver.executeScript(() => typeof RTCPeerConnection)).toBe('undefined');
    await wes.taps('Menu');
    await wes.sees('dialog [data-peers="0"]', 'Connected through relays');
  });

  await test.step('a sheet shows a focus ring after a key, and none after a tap', async () => {
    const ring = () => wes.driver.executeScript(() => getComputedStyle(document.activeElement).outlineStyle);
    expect(await ring()).toBe('none');
    await wes.presses(Key.TAB);
    await expect.poll(ring).toBe('solid');
    await wes.taps('Close');
  });

  await test.step('it reads its role and makes a secret move', async () => {
    for (const count of [4, 5]) {
      await button(host.page, 'Add a bot').click();
      await expect(app.members(host.page)).toHaveCount(count);
    }
    await app.dropTheFox(host.page);
    await app.lengthenTimers(host.page);
    await button(host.page, 'Start the game').click();
    await wes.sees('h1', 'Night 1');
    await wes.holds('Hold to see your role', () => wes.sees('article', /Wolf|Mole|Hare/));
    await wes.picks('Boris');
    await wes.sees('footer [data-progress]', 'Accepted');
    await Promise.all([wes.taps('Ready'), app.allReady(people)]);
    await wes.sees('h1', 'Day 1');
  });

  await test.step('after a reload it has its seat, votes and talks', async () => {
    await wes.reloads();
    await wes.picks('Boris');
    await expect(app.ballots(host.page).filter({ hasText: /Wes.*Boris/s })).toHaveCount(1);
    await wes.opensTab('Chat');
    await wes.writes('Say something', 'Hello from WebKit');
    await tab(boris.page, 'Chat').click();
    await app.expectPost(boris.page, 'Hello from WebKit');
    await app.write(boris.page, 'Say something', 'Привет из Chromium');
    await wes.sees('[role=log]', 'Привет из Chromium');
  });

  await test.step('both browsers verify the ending', async () => {
    await playToTheEnd(host.page);
    await wes.sees('main', 'Verified on this device');
    await expect(boris.page.getByRole('main')).toContainText('Verified on this device');
    await wes.taps('What really happened');
    await wes.sees('dialog', 'Turning points');
  });

  expect(await wes.errors()).toBe('');
});
