// Each game is played without a pointer, in Russian at 320 px, and each of its screens is inspected on the way.
import { button, progress, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect, listenToLiveRegions, press, SMALL_RUSSIAN, tabTo } from '../support/browser-access';

const END = 'Конец игры';
const announced = (page) => page.evaluate(() => window.announced);
const dialog = (page) => page.getByRole('dialog');
const seatIn = (scope) => scope.locator('[data-seat][aria-disabled=false]').last();

async function beginSolo(newPlayer, url, game) {
  const { context, page } = await newPlayer(SMALL_RUSSIAN);
  await context.addInitScript(listenToLiveRegions);
  await page.goto(url);
  await press(button(page, `Игра с ботами: ${game}`));
  await expect(title(page)).toHaveText('Ночь 1');
  await expect(title(page)).toBeFocused();
  await expect(button(page, 'Понятно')).toBeVisible();
  await inspect(page, 'the first night');

  await tabTo(page.getByRole('navigation').getByRole('button', { name: 'Удерживайте, чтобы увидеть роль' }));
  await page.keyboard.down('Space');
  const role = await page.getByRole('article').getByRole('heading').first().textContent();
  await inspect(page, 'the role card');
  await page.keyboard.up('Space');
  await expect(page.getByRole('article')).toHaveCount(0);
  expect(await announced(page)).toContainEqual(expect.stringContaining(role));
  return page;
}

/** Ends a phase, and checks that the next one is announced and takes the focus. */
async function moveOn(page) {
  const before = await title(page).innerText();
  const isSkipping = await button(page, 'Сразу к концу').isVisible();
  await press(button(page, isSkipping ? 'Сразу к концу' : /^(Готово|Следующая фаза)$/));
  await page.waitForFunction(
    ([old, end]) => {
      const now = document.querySelector('h1').textContent;
      return end ? now === end : now !== old;
    },
    [before, isSkipping && END],
  );
  const now = await title(page).innerText();
  expect(await announced(page)).toContainEqual(expect.stringMatching(`^${now}\\. .`));
  await expect(title(page)).toBeFocused();
  return now;
}

async function visit(page, name) {
  await press(tab(page, name));
  await expect(page.getByRole('main', { name })).toBeFocused();
  await inspect(page, name);
}

async function finishAndRead(page) {
  while ((await title(page).innerText()) !== END) await moveOn(page);
  await expect(page.getByRole('main')).toContainText('Проверено на этом устройстве');
  expect(await announced(page)).toContainEqual(expect.stringMatching(/^Конец игры\. .*(Победили|Ничья)/));
  await inspect(page, 'the end');
  await press(button(page, 'Как всё было'));
  await expect(button(page, 'С первой ночи')).toBeVisible();
  await inspect(page, 'the story');
  await press(button(page, 'С первой ночи'));
  await inspect(page, 'a night of the story');
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(button(page, 'Как всё было')).toBeFocused();
}

test('a Forest game plays by keyboard, is announced, and passes axe at 320 px', async ({ site, newPlayer }) => {
  const page = await beginSolo(newPlayer, site.url, 'Лесная Возня');
  await press(seatIn(page));
  await expect(progress(page)).toHaveText('Принято');
  expect(await announced(page)).toContain('Принято');
  expect(await moveOn(page)).toBe('День 1');
  await press(seatIn(page));
  await expect(page.getByRole('list', { name: 'Голоса' })).toContainText('Новичок');
  await inspect(page, 'a day');

  await press(tab(page, 'Чат'));
  const why = page.getByRole('log').getByRole('button', { name: /^Почему\?/ });
  // The button moves to a bot's latest opinion, and may do so between the focus and the key.
  await expect(async () => {
    await page.getByRole('log').press('End');
    await why.last().press('Enter', { timeout: 5000 });
    expect(await page.getByRole('log').evaluate((log) => log === document.activeElement)).toBe(true);
  }).toPass({ timeout: 90_000 });
  await expect(page.locator('.mine')).toContainText('почему?');
  await press(button(page, 'Быстрые фразы'));
  await inspect(page, 'the quick lines');
  await press(dialog(page).getByRole('button').last());
  await inspect(page, 'the reasons');
  // The focus is now on the line without a reason.
  await page.keyboard.press('Enter');
  await expect(button(page, 'Быстрые фразы')).toBeFocused();
  await tabTo(page.getByRole('textbox'));
  await page.keyboard.type('Не я!\n');
  await expect.poll(() => announced(page)).toContainEqual(expect.stringContaining('Не я!'));
  await inspect(page, 'the chat');
  // Over the log, the button would take taps from whichever post's own button had scrolled under it.
  const [search, log] = [await button(page, 'Поиск').boundingBox(), await page.getByRole('log').boundingBox()];
  expect(search.y + search.height).toBeLessThanOrEqual(log.y);
  await visit(page, 'История');
  await visit(page, 'Правила');
  await press(tab(page, 'Стол'));
  await finishAndRead(page);

  await press(button(page, 'Сыграть ещё'));
  await expect(title(page)).toHaveText('Ночь 1');
  await press(button(page, 'Меню'));
  await press(button(page, 'Итоги прошлой игры'));
  await expect(dialog(page).last()).toContainText('Проверено на этом устройстве');
  await inspect(page, 'the last game');
});

test('a Cabin game plays by keyboard, is announced, and passes axe at 320 px', async ({ site, newPlayer }) => {
  const page = await beginSolo(newPlayer, site.url, 'Хижина в лесу 3');
  await press(button(page, 'Осталось: ночное действие и голос.'));
  await expect(button(page, 'Выбрать действие')).toBeFocused();
  await page.keyboard.press('Enter');
  await press(button(page, 'Ничего не делать этой ночью'));
  await expect(button(page, 'Изменить действие')).toBeFocused();
  await press(button(page, 'Проголосуйте или воздержитесь.'));
  await expect(button(page, 'Кого-то запереть')).toBeFocused();
  await expect(button(page, 'Кого-то запереть')).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Голоса' })).toContainText('Новичок');
  expect(await moveOn(page)).toBe('Утро 1');
  if (await seatIn(page).isVisible()) await press(seatIn(page));
  await inspect(page, 'a morning');
  await visit(page, 'История');
  for (const book of ['Дневник', 'Досье']) {
    await press(button(page, book));
    await inspect(page, book);
  }
  await visit(page, 'Правила');
  await press(tab(page, 'Стол'));
  expect(await moveOn(page)).toBe('День 1');

  // The bots may have locked this player up, which leaves no action to choose.
  if (!(await page.getByText('Вы в чулане').isVisible())) {
    await press(button(page, 'Выбрать действие'));
    await inspect(page, 'the actions');
    await press(dialog(page).locator('[data-action=follow]'));
    await press(seatIn(dialog(page)));
    await inspect(page, 'the targets');
    await press(button(page, 'Подтвердить'));
    await expect(button(page, 'Изменить действие')).toBeFocused();
    await expect(progress(page)).toHaveText('Принято');
  }
  await inspect(page, 'a day');
  await finishAndRead(page);
});
