// Three games in one room. Every seat is a person's, so the test knows what each has earned, and keeps its own count.
import * as app from '../support/app';
import { button, sentence, title } from '../support/app';
import { expect, test } from '../support/browser';
import { expectVerified } from '../support/browser-ending';
import { book } from '../support/browser-story';

const SHARERS = ['Ann', 'Boris', 'Chloe'];
const SCREEN = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };

/** Each row of the standings, as a name and the numbers after it. */
const standingsOn = (page) =>
  page
    .getByRole('table', { name: 'Standings' })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector('th').textContent.match(/\w+/)[0],
        ...[...row.querySelectorAll('th ~ td')].map((cell) => Number(cell.textContent)),
      ]),
    );

test('three games with a shared phone, a latecomer and a leaver end with the same scores on every device', async ({
  site,
  newPlayer,
}) => {
  const { host, guests, link } = await app.gather(newPlayer, site.url, ['Ann', 'Dima', 'Emma']);
  const [dima, emma] = guests;
  const phone = host.page;
  const pages = { Ann: phone, Boris: phone, Chloe: phone, Dima: dima.page, Emma: emma.page };
  const earned = {};

  await button(phone, 'Add a friend with no phone').click();
  for (const name of SHARERS.slice(1)) await app.write(phone, 'Your friend’s name', name);
  await expect(app.members(dima.page)).toHaveCount(5);
  await phone.keyboard.press('Escape');
  await app.dropTheFox(phone);
  await app.lengthenTimers(phone);
  await phone.getByRole('region', { name: 'House rules' }).getByRole('heading').click();
  await phone.getByRole('switch', { name: /half/ }).click();
  await expect(phone.getByRole('switch', { name: /half/ })).toBeChecked();

  /** Does something as this person, taking the shared phone for it if they have none. */
  async function as(name: string, act) {
    if (SHARERS.includes(name)) await button(phone, sentence(`I am ${name}`)).click();
    const result = await act(pages[name]);
    if (SHARERS.includes(name)) await button(phone, /: hide and pass on$/).click();
    return result;
  }

  async function until(heading: string, seats: string[]) {
    await app.endPhase(phone);
    for (const name of seats) await expect(title(pages[name])).toHaveText(heading);
  }

  /** Starts a game, and gives its one wolf and the others. */
  async function start(control: string, seats: string[]) {
    await button(phone, control).click();
    const wolves = [];
    for (const name of seats) {
      await expect(title(pages[name])).toHaveText('Night 1');
      if ((await as(name, app.readCard)).role === 'Wolf') wolves.push(name);
    }
    expect(wolves).toHaveLength(1);
    await until('Day 1', seats);
    return { wolf: wolves[0], herd: seats.filter((name) => name !== wolves[0]) };
  }

  /** One ballot is enough to exile, and one wolf to eat. */
  const names = (name: string, target: string) => as(name, (page) => app.pick(page, target));

  function count(seats: string[], winners: string[], survivors: string[]) {
    for (const name of seats) {
      earned[name] ??= { games: 0, wins: 0, survivals: 0, foresight: 0 };
      earned[name].games++;
      earned[name].wins += Number(winners.includes(name));
      earned[name].survivals += Number(survivors.includes(name));
    }
  }

  const early = Object.keys(pages);
  await test.step('the first game is won on its first day', async () => {
    const { wolf, herd } = await start('Start the game', early);
    await names(herd[0], wolf);
    await until('The end', early);
    count(early, herd, herd);
    await button(dima.page, 'Scores').click();
    await expect(dima.page.getByRole('list', { name: 'Honours' })).toHaveText(
      new RegExp(`Sharpest voter\\W+${herd[0]}\\W+1 of 1 ballot`),
    );
    await dima.page.keyboard.press('Escape');
  });

  await test.step('in the second an exile predicts, Fedor comes and Emma leaves', async () => {
    const { wolf, herd } = await start('Play again', early);
    const [exile, voter] = herd;
    pages.Fedor = (await newPlayer(SCREEN)).page;
    await app.joinRoom(pages.Fedor, link, 'Fedor');
    await names(voter, exile);
    await until('Night 2', [...early, 'Fedor']);
    await as(exile, async (page) => {
      await button(page, /^Predict the ending/).click();
      await button(page, 'Herbivores').click();
      await page.getByRole('group', { name: 'Role' }).getByRole('button', { name: 'Wolf' }).click();
      await page.getByRole('group', { name: 'Who is who?' }).getByRole('button', { name: wolf }).click();
      await button(page, 'Save the prediction').click();
      await expect(page.getByText('Your prediction is in.')).toBeVisible();
    });
    await until('Day 2', early);
    await names(voter, wolf);
    await button(emma.page, 'Menu').click();
    await button(emma.page, 'Leave the room').click();
    await button(emma.page, 'Leave').click();
    await expect(phone.getByText(sentence('Emma has left the room'))).toBeVisible();
    await until('The end', ['Dima', 'Fedor']);
    count(early, herd, herd.slice(1));
    // Two right guesses, made on the last night.
    earned[exile].foresight = 2;
  });

  await test.step('in the third Fedor plays, and the wolf wins at half', async () => {
    const late = [...SHARERS, 'Dima', 'Fedor'];
    const { wolf, herd } = await start('Play again', late);
    await names(wolf, herd[0]);
    await until('Night 2', late);
    await names(wolf, herd[1]);
    await until('Day 2', late);
    await names(wolf, herd[2]);
    await until('The end', late);
    count(late, [wolf], [wolf, herd[3]]);
    await expectVerified(phone, dima.page, pages.Fedor);
  });

  await test.step('every device shows what was earned, in one order, also after a reload', async () => {
    const rows = Object.entries(earned).map(([name, { games, wins, survivals, foresight }]) => [
      ...[name, games, wins, survivals, foresight],
      10 * wins + 3 * survivals + foresight,
    ]);
    await button(phone, 'Scores').click();
    await expect.poll(async () => (await standingsOn(phone)).toSorted()).toEqual(rows.toSorted());
    const standings = await standingsOn(phone);
    const points = standings.map((row) => row.at(-1));
    expect(points).toEqual(points.toSorted((a, b) => b - a));

    await dima.page.reload();
    await button(emma.page, 'Come back').click();
    for (const page of [dima.page, emma.page, pages.Fedor]) {
      await button(page, 'Scores').click();
      await expect.poll(() => standingsOn(page)).toEqual(standings);
    }
    const { page: table } = await newPlayer({ ...SCREEN, viewport: { width: 1280, height: 720 } });
    await table.goto(link.replace('#/room/', '#/table/'));
    await expect.poll(() => standingsOn(table)).toEqual(standings);
  });

  await test.step('the first game’s story still opens', async () => {
    const { page } = dima;
    const games = page.getByRole('list', { name: 'The room’s games' }).getByRole('listitem');
    await expect(games).toHaveText([/^Game 3/, /^Game 2/, /^Game 1/]);
    await games.last().getByRole('button').click();
    const sheet = page.getByRole('dialog').last();
    await expect(sheet).toContainText('The herbivores win');
    await sheet.getByRole('button', { name: 'What really happened' }).click();
    await expect(book(page)).toContainText('Day 1');
    await expect(book(page), 'only the first game ended on its first day').not.toContainText('Night 2');
  });
});
