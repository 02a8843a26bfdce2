import type { Locator, Page } from '@playwright/test';
import { micromark } from 'micromark';
import * as app from '../support/app';
import { button, members, sentence, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { book, download } from '../support/browser-story';

const SEASON = 'The long weekend';
/** Markup for each of the exports, in a name, in a character's lines and in a post. */
const BORIS = '<u>Bo</u>*r*[s]is[/s]';
const ABOUT = 'Ran the **school** paper.\n<u>Knows</u> everyone’s secrets.';
const TAGS = '<img src=x onerror=alert(1)> <u>now</u> [s]please[/s]';
const AHEAD = 'Dawn comes up grey';
const IN_SILENCE = 'Thunder shakes the shutters';
const PRIVATE = ['You hear steps behind you', 'I hide under the stairs'];

const list = (page: Page, name: string) => page.getByRole('list', { name, exact: true }).getByRole('listitem');
const rowOf = (rows: Locator, name: string) =>
  rows.filter({ has: rows.page().locator('strong').getByText(name, { exact: true }) });
const post = (page: Page, text: string) => page.getByRole('log').locator('[data-post]', { hasText: text });
const tapTimes = (control: Locator, times: number) =>
  control.evaluate((element: HTMLElement, length) => Array.from({ length }, () => element.click()), times);

/** What a reader of an export sees: its text, what is bold, and the tags that someone typed and got to work. */
async function readHtml(page: Page, html: string) {
  await page.setContent(html);
  const [text, bold] = [await page.locator('body').textContent(), await page.locator('strong, b').allTextContents()];
  return { text, bold, typedTags: await page.locator('u, img[src=x]').count() };
}
const READERS = {
  'Web page': { save: 'Save the page', read: readHtml },
  Markdown: {
    save: 'Save the Markdown',
    read: (page: Page, markdown: string) => readHtml(page, micromark(markdown, { allowDangerousHtml: true })),
  },
  Forum: {
    save: 'Save it all as one file',
    // BBCode has no escapes, so typed brackets are written as wide ones.
    read: async (_: Page, code: string) => ({
      text: code
        .replace(/\[.*?\]/g, '')
        .replaceAll('［', '[')
        .replaceAll('］', ']'),
      bold: [...code.matchAll(/\[b\](.*?)\[\/b\]/g)].map(([, words]) => words),
      typedTags: code.split('[s]').length - 1,
    }),
  },
};

/*
 * No deal and no die can upset this script. The three people do all that they do before the first day closes, which
 * is the earliest that anyone can die, and nobody can repair or destroy the bus in one day.
 */
test('a game master runs a custom season of 18, from the lobby to the export', async ({ site, newPlayer }) => {
  const screen = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 } as const;
  const [master, ann, boris, cleo] = await Promise.all(
    Array.from({ length: 4 }, async () => (await newPlayer(screen)).page),
  );
  const players = [
    { name: 'Ann', page: ann },
    { name: BORIS, page: boris },
    { name: 'Cleo', page: cleo },
  ];
  const section = (name: string) =>
    master
      .getByRole('group', { name: 'The game master’s sections' })
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .click();
  const seat = (name: string) => rowOf(list(master, 'Seats'), name);
  const isMaster = sentence('Marta is the game master, and sees everything');

  await test.step('Marta becomes the game master, and newcomers are told before they join', async () => {
    const link = await app.makeRoom(master, site.url, 'Marta', 'Cabin in the Woods 3');
    await button(master, 'Game master').click();
    await Promise.all(players.map(({ page }) => page.goto(link)));
    for (const [i, { name, page }] of players.entries()) {
      await expect(page.getByText(isMaster)).toBeVisible();
      await app.giveName(page, name);
      await expect(members(master)).toHaveCount(i + 2);
    }
    await expect(members(cleo).first()).toContainText(/Marta\s*game master/);
    await expect(cleo.getByText(isMaster)).toBeVisible();
  });

  await test.step('she sets the season, and fills the table with bots', async () => {
    await button(master, 'Edit, save or open a season').click();
    await master.getByLabel('The season’s name').fill(SEASON);
    await tapTimes(button(master, 'Days: fewer'), 8);
    await tapTimes(button(master, 'Baddies: more'), 2);
    await tapTimes(button(master, 'Photographer: more'), 1);
    await button(master, 'Done').click();
    const season = ann.getByRole('region', { name: 'Season' });
    for (const text of [SEASON, '2 days', '4 baddies', 'Photographer × 2']) await expect(season).toContainText(text);

    await button(master, 'Fill up with 8 bots').press('Enter');
    for (let count = 11; count < 18; count++) {
      await expect(members(master)).toHaveCount(count + 1);
      await button(master, 'Add a bot').press('Enter');
    }
    await expect(ann.getByRole('heading', { name: 'Players · 18' })).toBeVisible();
    await app.lengthenTimers(master, ['Night', 'Morning', 'Day']);
  });

  await test.step('Ann describes her character', async () => {
    await button(ann, 'Your character').click();
    await ann.getByRole('radio', { name: 'Red beret' }).check();
    await ann.getByRole('textbox', { name: 'About your character' }).fill(ABOUT);
    await inspect(ann, 'a character');
    await button(ann, 'Save').click();
    await expect(members(master).nth(1).locator('img')).toHaveAttribute('src', /beret/);
    await expect(button(boris, sentence('About Ann'))).toContainText(ABOUT);
  });

  await test.step('night 1: the overview agrees with the players’ own cards, and follows a ballot', async () => {
    await button(master, 'Start the game').click();
    await app.everyoneSees(players, 'Night 1');
    await tab(master, 'Master').click();
    await expect(list(master, 'Seats')).toHaveCount(18);
    await expect(list(master, 'Seats').filter({ hasText: '· Baddie' })).toHaveCount(4);
    for (const { name, page } of players) {
      const { role, text } = await app.readCard(page);
      await expect(seat(name)).toContainText(`${role} · ${/^baddie$/im.test(text) ? 'Baddie' : 'Graduate'}`);
      await expect(tab(page, 'Master')).toHaveCount(0);
      await expect(button(page, isMaster)).toBeVisible();
    }
    await expect(seat('Ann')).toContainText('No move yet');
    for (const page of [ann, boris]) await button(page, 'Lock someone up').click();
    for (const name of ['Ann', BORIS]) await expect(seat(name)).toContainText(sentence('Vote: Lock someone up'));

    await button(cleo, 'Characters').click();
    await expect(rowOf(list(cleo, 'Characters'), 'Ann')).toContainText(ABOUT);
    await button(cleo, 'Close').click();
  });

  await test.step('Boris mentions Ann, and she replies; tags stay text', async () => {
    await tab(boris, 'Chat').click();
    const field = boris.getByRole('textbox', { name: 'Say something' });
    await field.pressSequentially('@An');
    await boris.getByRole('option', { name: 'Ann', exact: true }).click();
    await app.write(boris, 'Say something', `${await field.inputValue()}**open the door** ${TAGS}`);
    await expect(tab(ann, 'Chat')).toContainText('you are mentioned');

    await tab(ann, 'Chat').click();
    // The bots may have said more than a screen holds.
    await button(ann, 'Search').click();
    await ann.getByRole('searchbox').fill('open the door');
    await button(ann, /^Show in the chat/).press('Enter');
    await expect(ann.getByRole('searchbox')).toHaveCount(0);
    const asked = post(ann, TAGS);
    await expect(asked).toContainText(`${BORIS} @Ann open the door ${TAGS}`);
    await expect(asked.locator('strong')).toHaveText('open the door');
    await expect(asked.locator('img, u')).toHaveCount(0);
    await asked.getByRole('button', { name: /^Reply/ }).press('Enter');
    await app.write(ann, 'Say something', 'Not before sunrise');
    await app.expectPost(boris, /In reply to.*open the door.*Not before sunrise/s);

    await button(ann, 'Quick lines').click();
    await ann.getByRole('dialog').getByRole('button', { name: BORIS }).click();
    await ann.getByRole('dialog').getByRole('button', { name: BORIS }).first().click();
    const claim = post(ann, BORIS).filter({ has: ann.locator('.mine'), hasNotText: 'In reply to' });
    await expect(claim).toBeVisible();
  });

  await test.step('Marta and Ann talk in their thread', async () => {
    await button(master, 'Write to Ann').click();
    await app.write(master, 'Write to the player', PRIVATE[0]);
    await ann
      .getByRole('group', { name: 'Channels' })
      .getByRole('button', { name: /^Master/ })
      .click();
    await expect(post(ann, PRIVATE[0])).toBeVisible();
    await button(master, 'All threads').click();
    await app.write(ann, 'Write to the master', PRIVATE[1]);
    await rowOf(list(master, 'All threads'), 'Ann').getByRole('button', { name: '1 unread' }).click();
    await expect(post(master, PRIVATE[1])).toBeVisible();
    await expect(master.getByText('1 unread')).toHaveCount(0);
  });

  await test.step('announcements are written ahead: one is corrected, and one withdrawn', async () => {
    const waiting = list(master, 'Waiting for the next phase');
    await section('Announce');
    await button(master, 'With the next phase').click();
    await app.write(master, 'Write ahead', 'Dawn comes up gery');
    await button(master, 'Edit').click();
    await expect(master.getByRole('textbox', { name: 'Write ahead' })).toHaveValue('Dawn comes up gery');
    await app.write(master, 'Write ahead', AHEAD);
    await app.write(master, 'Write ahead', 'A second thought');
    await waiting.filter({ hasText: 'A second thought' }).getByRole('button', { name: 'Withdraw' }).click();
    await expect(waiting).toHaveText([new RegExp(AHEAD)]);

    await master.reload();
    await tab(master, 'Master').click();
    await expect(waiting).toHaveText([new RegExp(AHEAD)]);
    for (const page of [ann, boris]) await tab(page, 'Table').click();
    await expect(cleo.locator('body')).not.toContainText(AHEAD);
    await app.endPhase(master);
    for (const { page } of players) await expect(page.locator('footer')).toContainText(`Announcement: ${AHEAD}`);
    await expect(waiting).toHaveCount(0);
  });

  await test.step('morning 1: Cleo has missed a move, and is warned, then replaced', async () => {
    await section('Overview');
    await expect(list(master, 'Missing')).toHaveText([/Cleo\s*Missed 1 move/]);
    await inspect(master, 'the overview');
    await button(master, 'Warn').dblclick();
    await button(cleo, 'The game master has warned you').click();
    await expect(post(cleo, 'you have been missing your moves')).toHaveCount(1);

    await button(master, 'Replace').click();
    await master.getByRole('dialog').getByRole('button', { name: 'Hand it over' }).dblclick();
    await expect(seat('Cleo')).toContainText('bot');
    await expect(list(master, 'Missing')).toHaveCount(0);
    await expect(button(cleo, 'Hold to see your role')).toHaveCount(0);
  });

  await test.step('day 1: nobody may talk, but Marta announces, and reads the night’s true story', async () => {
    await app.endPhase(master);
    await app.everyoneSees(players, 'Day 1');
    await tab(boris, 'Chat').click();
    await expect(boris.getByRole('main')).toContainText('Nobody talks by day.');
    await tab(boris, 'Table').click();
    await section('Announce');
    await button(master, 'Now').click();
    await app.write(master, 'Announce to everyone', IN_SILENCE);
    for (const { page } of players) await expect(page.locator('footer')).toContainText(IN_SILENCE);

    await section('Story');
    await expect(master.getByRole('article').getByRole('button', { name: /^(Night|Morning) 1$/ })).toHaveText([
      'Morning 1',
      'Night 1',
    ]);
    await button(master, 'Night 1').click();
    await expect(master.getByRole('article', { name: 'Night 1' })).toContainText(BORIS);
  });

  await test.step('the season ends after its second day, and is verified', async () => {
    // If both people are out by then, the bots end each phase themselves, and take the open sheet with it.
    await expect(async () => {
      if ((await title(master).innerText()) !== 'The end') {
        if (!(await master.getByRole('dialog').isVisible()))
          await button(master, 'Host’s controls').press('Enter', { timeout: 5000 });
        await button(master, 'End this phase now').press('Enter', { timeout: 5000 });
      }
      expect(await title(master).innerText()).toBe('The end');
    }).toPass({ intervals: [100] });
    await tab(master, 'Table').click();
    for (const page of [master, ann, boris])
      await expect(page.getByRole('main')).toContainText('Verified on this device');
  });

  await test.step('each export has the story, the announcements and the open talk, and no thread', async () => {
    await button(master, 'What really happened').click();
    await expect(book(master)).toBeVisible();
    const ending = await book(master).locator('.ending p').innerText();
    await button(master, 'Export…').click();
    const reader = (await newPlayer(screen)).page;
    for (const [format, { save, read }] of Object.entries(READERS)) {
      await button(master, format).click();
      const { text, bold, typedTags } = await read(reader, (await download(master, save)).buffer.toString());
      const shown = text.replace(/[\u2060\u2068\u2069]/g, '');
      const told = [SEASON, 'Game master: Marta', 'Day 2', ending, AHEAD, IN_SILENCE, 'Not before sunrise'];
      const typed = [BORIS, TAGS, ...ABOUT.split('\n')];
      const untold = [...PRIVATE, 'missing your moves', 'up gery', 'A second thought'];
      expect
        .soft(
          [...told, ...typed].filter((words) => !shown.includes(words)),
          `missing from ${format}`,
        )
        .toEqual([]);
      expect
        .soft(
          untold.filter((words) => shown.includes(words)),
          `leaked into ${format}`,
        )
        .toEqual([]);
      expect.soft(bold, format).toContain('open the door');
      expect.soft(typedTags, format).toBe(0);
    }
  });
});
