import * as app from '../support/app';
import { button, sentence, tile, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { inventRole, pile, setCounts } from '../support/browser-editor';
import { expectVerified } from '../support/browser-ending';
import { book, download, inBook, lookAt } from '../support/browser-story';

const SCREEN = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 } as const;
/** Nobody types these: each phone words them from the card's data. */
const RULE = {
  en: 'At night, name another player: you learn their role.',
  ru: 'Ночью выберите другого игрока: вы узнаете его роль.',
};
const HOLD_FOR_ROLE = 'Удерживайте, чтобы увидеть роль';

test('a host invents a role, a guest is dealt it and uses it, and the story and the game file explain it', async ({
  site,
  newPlayer,
}) => {
  // All seats but one get the new card, so whatever the deal, one of the two guests who read Russian holds it.
  const { host, people, link } = await app.gather(newPlayer, site.url, ['Ann', 'Boris'], 'Mafia');
  const russians = [];
  for (const name of ['Вера', 'Глеб']) {
    const { page } = await newPlayer({ ...SCREEN, locale: 'ru-RU' });
    await page.goto(link);
    await page.getByLabel('Ваше имя').fill(name);
    await button(page, 'Войти').click();
    russians.push({ name, page });
  }
  await expect(app.members(host.page)).toHaveCount(4);

  await test.step('the host invents it in the editor', async () => {
    const abilities = [{ effect: 'Check role', name: 'Scry' }];
    await inventRole(host.page, { name: 'Witch', text: 'Brews more than coffee.', portrait: 'Witch', abilities });
    await setCounts(host.page, { Mayor: 0, Detective: 0, Mafioso: 1, Witch: 3 });
    await expect(pile(people[1].page, 'Witch', 3)).toBeVisible();
    await app.lengthenTimers(host.page);
  });

  await app.deal(people);
  for (const one of russians) {
    const card = one.page.getByRole('article');
    await app.whileHolding(one.page, HOLD_FOR_ROLE, async () => {
      one.role = await card.getByRole('heading').first().innerText();
      one.text = await card.innerText();
    });
  }
  const guest = russians.find(({ role }) => role === 'Witch');
  const mafioso = [...people, ...russians].find(({ role }) => role !== 'Witch');

  await test.step('the guest reads it in their own language, and uses it', async () => {
    for (const words of ['Brews more than coffee.', 'Scry', RULE.ru]) expect(guest.text).toMatch(sentence(words));
    await app.endPhase(host.page);
    await app.endPhase(host.page);
    await expect(title(guest.page)).toHaveText('Ночь 2');
    await tile(guest.page, mafioso.name).click();
    await expect(app.progress(guest.page)).toHaveText('Принято');
    await app.endPhase(host.page);
    await expect(title(guest.page)).toHaveText('День 2');
    await app.whileHolding(guest.page, /^Только для вас/, () =>
      expect(guest.page.locator('[data-held-text]')).toContainText(sentence('Ответ: Мафиози.')),
    );
    await app.pick(host.page, mafioso.name);
    await app.endPhase(host.page);
    await expectVerified(host.page);
  });

  const file = await test.step('the guest’s story explains it', async () => {
    await button(guest.page, 'Как всё было').click();
    const story = guest.page.getByRole('dialog', { name: 'Как всё было' });
    await expect(story.getByRole('article', { name: 'Witch' })).toContainText(sentence(`Scry. ${RULE.ru}`));
    await expect(story.getByRole('region', { name: 'Ночь 2' })).toContainText(
      sentence(
        `${guest.name} (Witch) пускает в ход «Scry». Цель — ${mafioso.name}, замысел — узнать роль. В досье значится: Мафиози.`,
      ),
    );
    return download(guest.page, 'Сохранить файл игры');
  });

  await test.step('the file verifies in a fresh browser, whose story still has the role', async () => {
    await Promise.all([...people, ...russians].map(({ page }) => page.close()));
    const { page } = await newPlayer({ ...SCREEN, viewport: { width: 320, height: 568 } });
    await page.goto(`${site.url}#/story`);
    await page.getByLabel('Choose a game file').setInputFiles(file);
    await expect(book(page)).toContainText('Verified on this device');
    const card = book(page).getByRole('article', { name: 'Witch' });
    for (const words of [guest.name, 'Brews more than coffee.', `Scry. ${RULE.en}`])
      await expect(card).toContainText(sentence(words));
    await inspect(page, 'a story with a role of the table’s own');

    const deed = `${guest.name} (Witch) uses “Scry” on ${mafioso.name}, to learn their role. The file says: Mafioso.`;
    await expect(book(page).getByRole('region', { name: 'Night 2' })).toContainText(sentence(deed));
    const picture = await lookAt(page, (await download(page, 'Save a picture')).buffer);
    expect(picture.fewestColours).toBeGreaterThan(50);

    await inBook(page, 'Export…').click();
    const webPage = (await download(page, 'Save the page')).buffer.toString().replace(/<.*?>/g, '');
    for (const words of [RULE.en, deed]) expect(webPage).toMatch(sentence(words));
  });
});
