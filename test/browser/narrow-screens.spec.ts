// The screens around a game, in Russian at 320 px, and what a phone does to them.
import { button, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect, SMALL_RUSSIAN } from '../support/browser-access';

const sheets = (page) => page.locator('dialog[open]');

async function inspectSheet(page, name) {
  const before = await sheets(page).count();
  await button(page, name).click();
  await expect(sheets(page)).toHaveCount(before + 1);
  await inspect(page, name);
  await page.goBack();
  await expect(sheets(page)).toHaveCount(before);
}

async function enter(page, name) {
  await page.getByLabel('Ваше имя').fill(name);
  await button(page, 'Войти').click();
}

test('a room, its sheets and its table screen pass axe at 320 px, and Back closes one sheet at a time', async ({
  site,
  newPlayer,
}) => {
  const [{ page, context }, { page: guest }] = [await newPlayer(SMALL_RUSSIAN), await newPlayer(SMALL_RUSSIAN)];
  await page.goto(site.url);
  await button(page, 'Создать комнату: Лесная Возня').click();
  await enter(page, 'Александра-Виктория');
  const link = await page.getByLabel('Ссылка на комнату').first().inputValue();
  await guest.goto(link);
  await expect(guest.getByText('зовёт играть')).toBeVisible();
  await inspect(guest, 'the door');
  await enter(guest, 'Щ'.repeat(24));
  await expect(page.getByRole('region', { name: 'Игроки' }).getByRole('listitem')).toHaveCount(2);
  await expect(title(guest)).toBeFocused();
  await inspect(page, 'the Forest lobby');
  await inspectSheet(page, 'Правила');
  await inspectSheet(guest, 'Ваш персонаж');

  await page.getByRole('main').getByText('Хижина в лесу 3').click();
  await button(page, 'Классика').click();
  await button(page, /^Позвать .* ботов/).click();
  await expect(guest.getByText('Ждём, когда ведущий начнёт')).toBeVisible();
  await inspect(page, 'the Cabin lobby');
  await inspect(guest, 'a guest’s lobby');
  const [table] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Открыть общий экран' }).click(),
  ]);
  await expect(table.getByText('Жёлудь')).toBeVisible();
  await inspect(table, 'the table screen’s lobby');

  await button(page, 'Начать игру').click();
  await expect(title(table)).toHaveText('Ночь 1');
  await table.setViewportSize({ width: 1280, height: 720 });
  await inspect(table, 'the table screen');
  await inspectSheet(table, 'Экран и звук');
  await table.close();

  await button(guest, 'Меню').click();
  await inspectSheet(guest, 'Ход кодом или файлом');
  await button(guest, 'Вызваться в ведущие').click();
  await sheets(guest).last().getByRole('button', { name: 'Вызваться в ведущие' }).last().click();
  await expect(button(page, 'Передать игру')).toBeVisible();
  await inspect(page, 'an offer to host');
  await inspectSheet(page, 'Пульт ведущего');
  await button(page, 'Меню').click();
  await sheets(page).getByText('Свои серверы').click();
  await button(page, 'QR-код').click();
  await inspect(page, 'the menu');
  for (const name of [
    'Удалить участников',
    'Поторопить',
    'Календарь',
    'Ход кодом или файлом',
    'Перейти в другой браузер',
    'Сделать резервную копию',
    'Передать место',
  ]) {
    await inspectSheet(page, name);
  }

  await test.step('Back keeps a link that was renewed in a sheet, and leaves the room once no sheet is open', async () => {
    await button(page, 'Удалить участников').click();
    await sheets(page).last().getByRole('checkbox').check();
    await button(page, 'Удалить').click();
    await expect(page).not.toHaveURL(link);
    const renewed = page.url();
    await expect(sheets(page)).toHaveCount(1);
    await page.goBack();
    await expect(sheets(page)).toHaveCount(0);
    await expect(page).toHaveURL(renewed);
    await expect(title(page)).toHaveText('Ночь 1');

    await button(page, 'Меню').click();
    await button(page, 'Закрыть').click();
    await page.evaluate(() => history.back());
    await expect(title(page)).toHaveText('Nightwood');
  });

  await expect(title(guest)).toHaveText('Ведущий удалил вас из комнаты');
  await inspect(guest, 'a halt');
  await inspect(page, 'home');
  await inspectSheet(page, /^Забыть комнату/);
  for (const name of ['Открыть файл игры', 'Восстановить из копии']) {
    await page.getByRole('link', { name }).click();
    await expect(page.locator('[type=file]')).toBeAttached();
    await inspect(page, name);
    await page.goBack();
  }
});

test('one phone’s screens pass axe at 320 px', async ({ site, newPlayer }) => {
  const { page } = await newPlayer(SMALL_RUSSIAN);
  await page.goto(site.url);
  await button(page, 'На одном телефоне: Лесная Возня').click();
  await page.getByLabel('Имя игрока').fill('Александра-Виктория');
  await button(page, 'Добавить').click();
  await button(page, 'Позвать 6 ботов').click();
  await expect(button(page, 'Начать игру')).toBeEnabled();
  await inspect(page, 'the lobby');
  await button(page, 'Начать игру').click();
  await button(page, 'Пустить по кругу').click();
  await inspect(page, 'the cover');
  await button(page, /^Это я/).click();
  await inspect(page, 'a turn');
  await button(page, 'Скрыть и передать').click();
  await expect(title(page)).toHaveText('День 1');
  await inspect(page, 'the gathering');
  await button(page, 'Пустить по кругу').click();
  await button(page, /^Это я/).click();
  await button(page, 'Скрыть и передать').click();
  await inspectSheet(page, 'Изменить ход');
});

test('a curtain marks each phase and takes no tap, and the chat stays above an iPhone’s keyboard', async ({
  site,
  newPlayer,
}) => {
  const { page } = await newPlayer();
  await page.goto(site.url);
  await button(page, 'Solo with bots: Forest Fuss').click();
  const curtain = page.locator('[data-mood]');
  await expect(title(page)).toHaveText('Night 1');
  await expect(curtain).toHaveCount(0);

  // Held open, so that a slow machine can't miss it.
  await page.evaluate(async () => {
    document.adoptedStyleSheets = [
      await new CSSStyleSheet().replace('[data-mood] { animation-play-state: paused !important }'),
    ];
  });
  await button(page, 'Ready').click();
  await expect(curtain).toHaveAttribute('data-mood', 'dawn');
  await expect(curtain).toHaveAttribute('data-title', 'Day 1');
  await tab(page, 'Chat').click();
  await curtain.evaluate((element) => element.getAnimations()[0].finish());
  await expect(curtain).toHaveCount(0);

  // iOS tells of its keyboard through the visual viewport alone.
  const input = page.getByRole('textbox');
  await input.focus();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 300 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  // The first bot to speak replaces the empty log with another.
  await expect(page.locator('[data-post]').first()).toBeAttached();
  const [field, log] = [await input.boundingBox(), await page.getByRole('log').boundingBox()];
  expect(field.y + field.height).toBeLessThan(300);
  // The scenery and the quick lines leave it over a third of what the keyboard does.
  expect(log.height).toBeGreaterThan(120);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await tab(page, 'Table').click();
  await button(page, 'Ready').click();
  await expect(title(page)).not.toHaveText('Day 1');
  expect(await curtain.count()).toBe(0);
});
