// Mafia's editor, on the narrowest screen and in the language with the longest words. See docs/decks.md.
import { readFileSync } from 'node:fs';
import { button, joinRoom, sentence, tapTwice, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect, SMALL_RUSSIAN } from '../support/browser-access';
import { pile } from '../support/browser-editor';

/** As long as a name may be, with markup and no space. */
const NAME = '<b>ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ</b>';
const DECK = 'Пятница';
const inLobby = (page, name) => page.getByRole('region', { name: 'Колода' }).getByRole('button', { name });
const sheet = (page) => page.getByRole('dialog').last();

async function enter(page) {
  await page.getByLabel('Ваше имя').fill('Аня');
  await button(page, 'Войти').click();
}

test('a card is copied and changed, and its deck is saved and shared', async ({ site, newPlayer }) => {
  const { page } = await newPlayer(SMALL_RUSSIAN);
  const { page: guest } = await newPlayer({ reducedMotion: 'reduce', deviceScaleFactor: 0.5 });
  await page.goto(site.url);
  await button(page, /^Создать.*Мафия/).click();
  await enter(page);
  const roomLink = await page.getByRole('textbox', { name: /ссылка/i }).inputValue();
  const preview = page.getByRole('region', { name: 'Такой карту увидят игроки' });
  const name = page.getByLabel('Название роли');

  await test.step('the preview follows each change, and a taken name is caught', async () => {
    await button(page, 'Другие колоды').click();
    await button(page, /· 10 игроков/).click();
    await button(page, 'Позвать 9 ботов').click();
    await expect(page.getByText('Расклад на 10 игроков')).toBeVisible();
    await inLobby(page, 'Комиссар: 1').click();
    await button(page, 'Изменить копию').click();
    await expect(name).toHaveValue('Комиссар 2');
    await name.fill('доктор');
    await expect(sheet(page).getByRole('alert')).toContainText('Так уже называется другая карта');
    await name.fill(NAME);
    await page.getByRole('switch', { name: 'Ограничить число раз' }).click();
    await button(page, 'Раз за игру: больше').click();
    await sheet(page).getByText('Подробнее').click();
    await button(page, 'Выследить').click();
    await sheet(page).getByText('Особенности').click();
    await expect(preview).toContainText(/к кому он ходил.*дважды за игру/);
    await expect(preview).toBeInViewport();
    await inspect(page, 'the card’s editor');
  });

  await test.step('a guest’s joining, Back and a reload lose nothing, and the room hears only of Save', async () => {
    await joinRoom(guest, roomLink, 'Boris');
    await expect(pile(guest, 'Detective', 1)).toBeVisible();
    await expect(name).toHaveValue(NAME);
    await page.goBack();
    await expect(name).toBeHidden();
    await page.reload();
    await button(page, sentence(`Доделать роль «${NAME}»`)).click();
    await expect(preview).toContainText(/к кому он ходил.*дважды за игру/);
    await expect(guest.getByText(NAME)).toHaveCount(0);
    await tapTwice(button(page, 'Добавить в колоду'), () => expect(name).toBeHidden());
    await pile(guest, NAME, 1).click();
    await expect(sheet(guest)).toContainText(/whom they visited.*twice a game/);
    await guest.keyboard.press('Escape');
  });

  await test.step('quick taps add up, above a forecast with every ending and a warning', async () => {
    await button(page, 'Изменить колоду').click();
    await button(page, `${NAME}: больше`).evaluate((more: HTMLElement) => [1, 2].forEach(() => more.click()));
    await button(page, 'Масон: больше').click();
    await button(page, 'Шут: больше').click();
    const forecast = sheet(page).getByRole('region', { name: 'Баланс в игре ботов' });
    await expect(forecast).toContainText(/\d+%\s+Город.*Мафия.*Шут.*Ничья.*Масон.+не с кем знакомиться/s);
    await expect(forecast).toBeInViewport();
    await inspect(page, 'the deck’s editor');
    await button(page, 'Готово').click();
    await expect(pile(guest, NAME, 3)).toBeVisible();
  });

  await button(page, 'Сохранить или переслать').click();
  await page.getByLabel('Название колоды').fill(DECK);
  await button(page, 'Сохранить на устройстве').click();
  await sheet(page).getByRole('button', { name: 'QR-код' }).click();
  await expect(page.getByRole('img', { name: 'QR-код колоды' })).toBeVisible();
  await inspect(page, 'sharing a deck');
  const link = await page.getByLabel('Ссылка на колоду').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Файлом').click()]);
  const file = readFileSync(await download.path(), 'utf8');
  await page.keyboard.press('Escape');

  await test.step('a guest can keep the same deck', async () => {
    await expect(guest.getByRole('heading', { name: DECK })).toBeVisible();
    await button(guest, 'Save or share').click();
    await expect(guest.getByLabel('The deck’s link')).toHaveValue(link);
    await guest.close();
  });

  await test.step('a broken file changes nothing, a mended one opens, and the saved deck comes back', async () => {
    const choose = (text) =>
      page.getByLabel('Выбрать файл').setInputFiles({ name: 'd.json', mimeType: '', buffer: Buffer.from(text) });
    await button(page, 'Другие колоды').click();
    await choose(file.replace('"uses": 2', '"uses": 20'));
    await expect(sheet(page).getByRole('alert')).toContainText(/uses.*от 1 до 9/);
    await inspect(page, 'a broken deck');
    await choose(file.replace('"mason": 1', '"mayor": 1'));
    await expect(inLobby(page, 'Мэр: 1')).toBeVisible();

    await button(page, 'Другие колоды').click();
    await button(page, `Переименовать: ${DECK}`).click();
    await page.getByLabel('Новое название').fill('Суббота');
    await button(page, 'Готово').click();
    await button(page, /^Суббота/).click();
    await expect(inLobby(page, 'Масон: 1')).toBeVisible();
    await inspect(page, 'a lobby with its own deck');
    await page.close();
  });

  await test.step('in a fresh browser the link shows the cards, and deals a solo game with them', async () => {
    const { page: fresh } = await newPlayer(SMALL_RUSSIAN);
    await fresh.goto(link);
    await expect(title(fresh)).toHaveText(DECK);
    await expect(fresh.getByRole('article')).toContainText('дважды за игру');
    await inspect(fresh, 'a deck’s page');
    await button(fresh, 'Сыграть с ботами').click();
    await fresh
      .getByRole('navigation')
      .getByRole('button', { name: /^Правила/ })
      .click();
    await expect(fresh.getByRole('heading', { name: NAME })).toContainText('3');
  });
});
