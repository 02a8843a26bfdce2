// Plays the built app as people would, and saves what it stores and sends. Only freeze.js runs this.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { devices } from '@playwright/test';
import { WebSocket } from 'ws';
import { fragmentOf, readLink } from '../../../src/room/link';
import * as app from '../../support/app';
import { button, tab, title } from '../../support/app';
import { expect, test } from '../../support/browser';
import { expectVerified, playToTheEnd } from '../../support/browser-ending';
import { blockWebrtc } from '../../support/browser-network';
import { exportStorage } from '../../support/browser-storage';
import { download } from '../../support/browser-story';

const PASSPHRASE = 'три сосны и owl';
const IPHONE = { userAgent: devices['iPhone 13'].userAgent, hasTouch: true, permissions: ['notifications'] };
/** These go into links, and nothing connects to them. */
const CUSTOM_NETWORK = {
  relays: ['wss://relay.example.org', 'wss://example.net/nostr'],
  iceServers: [
    { urls: 'stun:example.org:3478' },
    { urls: 'turn:example.org:3478', username: 'ann', credential: 'owl' },
  ],
  mailbox: false,
};

const save = (file, content) => writeFileSync(join(process.env.NIGHTWOOD_FIXTURES, file), content, { flag: 'wx' });
/** Browsers in one room hold the same entries several times over, so their storage packs well together. */
const savePacked = (name, value) => save(`${name}.json.br`, brotliCompressSync(JSON.stringify(value)));

async function saveGameFile(name, page) {
  await expectVerified(page);
  await button(page, 'What really happened').click();
  save(`${name}.nightwood`, (await download(page, 'Save the game file')).buffer);
}

/** Opens a sheet from the menu, and closes both after `act`. */
const inSheet = (page, name, act) =>
  app.inMenu(page, async () => {
    await button(page, name).click();
    const result = await act();
    await page.keyboard.press('Escape');
    return result;
  });

/** Taps a button, and then the one of the same name that confirms it. */
async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole('dialog', { name: /./ }).last(), name).click();
}

async function addBots(host, seats) {
  for (let count = await app.members(host).count(); count < seats; count++) {
    await button(host, 'Add a bot').click();
    await expect(app.members(host)).toHaveCount(count + 1);
  }
}

async function say(page, text, ...hearers) {
  await tab(page, 'Chat').click();
  await app.write(page, 'Say something', text);
  for (const hearer of [page, ...hearers]) {
    await tab(hearer, 'Chat').click();
    await expect(hearer.getByRole('log')).toContainText(text);
    await tab(hearer, 'Table').click();
  }
}

async function handSeat(host, seat, to) {
  await button(host, 'Menu').click();
  await button(host, 'Hand a seat over').click();
  await host.getByRole('combobox', { name: 'Seat' }).selectOption({ label: seat });
  await host.getByRole('combobox', { name: 'Goes to' }).selectOption({ label: to });
  await button(host, 'Hand it over').click();
  await expect(host.getByRole('dialog')).toHaveCount(0);
}

async function offerToHost(page) {
  await button(page, 'Menu').click();
  await confirm(page, 'Offer to host');
}

/** A paused game opens in the same phase on any later date. */
async function pause(host, guest) {
  await button(host, 'Host’s controls').click();
  await button(host, 'Pause').click();
  await host.keyboard.press('Escape');
  await expect(guest.getByRole('timer')).toContainText('Paused');
}

/** Gives a function that stops listening, and returns each event that the relay has taken until then. */
async function listenTo(relay) {
  const events = [];
  const socket = new WebSocket(relay.url);
  await once(socket, 'open');
  socket.on('message', (data) => events.push(...JSON.parse(data).slice(2, 3)));
  socket.send(JSON.stringify(['REQ', 'all', { kinds: [78, 24817, 24818] }]));
  return () => {
    socket.close();
    return [...events];
  };
}

test('a live room of Forest Fuss, with its links, backup, relay events and parcels', async ({ site, newPlayer }) => {
  // With no WebRTC everything goes through the relay, and this one is so small that a result takes several letters.
  site.relay.stop();
  site.relay.start({ maxMessageBytes: 10_000 });
  const stopListening = await listenTo(site.relay);
  async function phone(options) {
    const player = await newPlayer({ reducedMotion: 'reduce', ...options });
    await player.context.addInitScript(blockWebrtc);
    return player;
  }
  const guest = await phone(IPHONE);
  const [ann, boris, chloe, zoe] = [await phone(), guest, await phone(), await phone()].map(({ page }) => page);

  const link = await app.makeRoom(ann, site.url, 'Ann');
  await app.joinRoom(boris, link, 'Boris');
  await expect(app.members(ann)).toHaveCount(2);
  await app.joinRoom(chloe, link, 'Хлоя');
  await expect(app.members(ann)).toHaveCount(3);
  await addBots(ann, 5);
  await app.lengthenTimers(ann);
  await button(boris, 'Got it').click();
  await app.deal([{ page: ann }, { page: boris }, { page: chloe }]);
  await app.pick(ann, 'Acorn');
  await app.pick(boris, 'Bramble');
  savePacked('relay-events', stopListening());
  await app.endPhase(ann);
  await chloe.close();
  await handSeat(ann, 'Хлоя', 'A bot');
  await button(boris, 'Got it').click();
  await app.pick(ann, 'Bramble');
  await pause(ann, boris);
  await say(ann, 'Who was out last night?', boris);
  await say(boris, 'Не я 🐇', ann);
  await app.inMenu(boris, async () => {
    for (const name of ['Narrator', 'Sounds', 'Vibration', 'Tell me of a new phase']) {
      await boris.getByRole('switch', { name }).click();
      await expect(boris.getByRole('switch', { name })).toBeChecked();
    }
  });

  const table = await app.inMenu(ann, () =>
    ann.getByRole('link', { name: 'Open a table screen' }).getAttribute('href'),
  );
  const seat = await inSheet(boris, 'Move to another browser', async () => {
    await button(boris, 'Show my private link').click();
    return boris.getByRole('textbox', { name: 'Your private link' }).inputValue();
  });
  const links = Object.entries({ room: link, table, seat });
  const fragments = {
    default: Object.fromEntries(links.map(([kind, url]) => [kind, new URL(url).hash])),
    custom: Object.fromEntries(
      links.map(([kind, url]) => [kind, fragmentOf({ ...readLink(url), network: CUSTOM_NETWORK })]),
    ),
  };
  save('links.json', JSON.stringify(fragments, null, 2));

  await inSheet(ann, 'Save a backup', async () => {
    await ann.getByLabel('Passphrase').fill(PASSPHRASE);
    save('backup.txt', (await download(ann, 'Save the file')).buffer);
    save('backup-passphrase.txt', PASSPHRASE);
  });

  // Boris votes with no network. So his storage and his parcel hold a move that the host's storage lacks.
  await guest.cutOff();
  await app.tile(boris, 'Acorn').click();
  await expect(app.progress(boris)).toHaveText('Saved on this phone');
  const parcel = await inSheet(boris, 'Play by code or file', () => boris.getByLabel('Your parcel').inputValue());
  save('parcel-from-player.txt', parcel);
  const hostStorage = await exportStorage(ann, site.url);
  await boris.goto('about:blank');
  await guest.restore();
  savePacked('forest-storage', { host: hostStorage, guest: await exportStorage(boris, site.url) });

  await ann.goto(link);
  await inSheet(ann, 'Play by code or file', async () => {
    await ann.getByLabel('Paste the code').fill(parcel);
    await button(ann, 'Open the code').click();
    await expect(app.ballots(ann).filter({ hasText: /Boris.*Acorn/ })).toHaveCount(1);
    save('parcel-answer.txt', await ann.getByLabel('The answer').inputValue());
    await button(ann, 'Make a parcel for everyone').click();
    const sheet = ann.getByRole('dialog', { name: 'A parcel for everyone' });
    const [file] = await Promise.all([ann.waitForEvent('download'), button(sheet, 'As a file').click()]);
    await file.saveAs(join(process.env.NIGHTWOOD_FIXTURES, 'parcel-for-everyone.txt'));
    await ann.keyboard.press('Escape');
  });

  // The game goes on: Zoe takes the bot's seat, Ann's phone is lost, and the other two elect Boris.
  site.relay.stop();
  site.relay.start();
  await boris.goto(link);
  await app.joinRoom(zoe, link, 'Zoe');
  await expect(zoe.getByText('You are watching')).toBeVisible();
  await handSeat(ann, 'Хлоя', 'Zoe');
  for (const page of [boris, zoe]) await expect(page.getByText(app.sentence('a new device: Zoe'))).toBeVisible();
  await ann.close();
  await expect(boris.getByText('The host is away')).toBeVisible();
  await offerToHost(boris);
  await confirm(zoe, 'Back them');
  await button(boris, 'Become the host').click();
  await playToTheEnd(boris);
  await saveGameFile('forest', boris);
});

test('a Classic room of the Cabin, whose secret a removal has changed', async ({ site, newPlayer }) => {
  const { people } = await app.gather(newPlayer, site.url, ['Ann', 'Boris', 'Pest'], 'Cabin in the Woods 3');
  const [ann, boris, pest] = people.map(({ page }) => page);
  await inSheet(ann, 'Remove people', async () => {
    await ann.getByRole('checkbox', { name: 'Pest' }).check();
    await button(ann, 'Remove').click();
    await expect(title(pest)).toHaveText('The host removed you from this room');
  });
  await pest.close();
  await expect(app.members(ann)).toHaveCount(2);
  await addBots(ann, 8);
  await button(ann, 'Classic').click();
  await ann.getByLabel('The room’s time zone').selectOption('Asia/Tokyo');
  await app.deal(people.slice(0, 2));
  await say(ann, 'Mend the bus first', boris);
  await say(boris, 'I will scavenge', ann);
  await app.endPhase(ann);
  // After a night's vote to let someone out of the empty closet, the morning has no vote.
  const hasVote = await ann.getByRole('group', { name: 'Your vote' }).isVisible();
  for (const page of hasVote ? [ann, boris] : []) {
    await page.getByRole('group', { name: 'Your vote' }).getByRole('button', { name: 'Acorn' }).click();
    await expect(app.progress(page)).toHaveText('Accepted');
  }
  await app.endPhase(ann);
  await expect(title(boris)).toHaveText('Day 1');
  for (const [page, action] of [
    [ann, 'guard-bus'],
    [boris, 'scavenge'],
  ]) {
    if (await page.getByText('You are in the closet').isVisible()) continue;
    await button(page, 'Choose an action').click();
    await page.locator(`[data-action=${action}]`).click();
    await button(page, 'Confirm').click();
    await expect(app.progress(page)).toHaveText('Accepted');
  }
  await app.endPhase(ann);
  await pause(ann, boris);
  await tab(boris, 'History').click();
  await button(boris, 'Suspects').click();
  await boris.getByRole('textbox', { name: app.sentence('Notes: Acorn') }).fill('Too quiet');
  const link = boris.url();
  savePacked('cabin-storage', {
    guest: await exportStorage(boris, site.url),
    host: await exportStorage(ann, site.url),
  });

  // The game goes on: Ann hands the hosting to Boris, who gives her seat to a bot.
  await Promise.all([ann.goto(link), boris.goto(link)]);
  await offerToHost(boris);
  await confirm(ann, 'Hand over');
  await expect(button(boris, 'Host’s controls')).toBeVisible();
  await ann.close();
  await handSeat(boris, 'Ann', 'A bot');
  await playToTheEnd(boris);
  await saveGameFile('cabin', boris);
});

test('a solo room and a one-phone room, in a browser that is then set to Russian', async ({ site, newPlayer }) => {
  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await page.goto(site.url);
  await button(page, 'Solo with bots: Forest Fuss').click();
  await button(page, 'Got it').click();
  await app.pick(page, 'Acorn');

  await page.goto(site.url);
  await button(page, 'On one phone: Forest Fuss').click();
  for (const name of ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma']) await app.write(page, 'A player’s name', name);
  await expect(app.members(page)).toHaveCount(5);
  await button(page, 'Start the game').click();
  await button(page, 'Pass the phone round').click();
  for (let turn = 0; turn < 2; turn++) {
    await button(page, /^I am /).click();
    await button(page, 'Hide and pass on').click();
  }

  await page.goto(site.url);
  await button(page, 'Русский').click();
  savePacked('one-device-storage', await exportStorage(page, site.url));
});
