import type { Page } from '@playwright/test';
import * as app from '../support/app';
import { button, sentence, tile, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect, press } from '../support/browser-access';
import { act, readSecrets, saveMafiaTable, suitFor, WORDIEST_CARD } from '../support/browser-mafia';

const NAMES = ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma'];
const WITCH = WORDIEST_CARD.name;

/** What a neighbour can make out, but for which of the buttons were tapped: all the words, and each button's look. */
const glance = (page: Page) =>
  page.locator('[data-phase]').evaluate((frame: HTMLElement) => {
    const looks = [...frame.querySelectorAll('button')].map((one) => {
      const { color, backgroundColor, borderColor, opacity } = getComputedStyle(one);
      return [one.offsetWidth, one.offsetHeight, color, backgroundColor, borderColor, opacity].join(' ');
    });
    return [frame.innerText.split(/\s+/).sort(), looks.sort()];
  });

test('on one phone, a Don, a Driver and an invented card take the same steps at night as a Citizen', async ({
  site,
  newPlayer,
}) => {
  const { page } = await newPlayer({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
  const roles = { don: 1, driver: 1, detective: 1, witch: 1 };
  await saveMafiaTable(page, { deck: { roles, cards: [WORDIEST_CARD] } });
  await page.goto(site.url);
  await button(page, 'On one phone: Mafia').click();
  for (const name of NAMES) await app.write(page, 'A player’s name', name);
  await button(page, /^Our table/).click();
  await expect(page.getByRole('main')).toContainText(WITCH);
  await button(page, 'Start the game').click();

  const takePhone = () => button(page, /^I am /).click();
  async function goRound(turn: (name: string) => Promise<void>) {
    await button(page, 'Pass the phone round').click();
    for (let turns = 0; turns < NAMES.length; turns++) {
      await expect(title(page)).toContainText('Pass the phone to');
      const name = await title(page).locator('bdi').innerText();
      await takePhone();
      await turn(name);
      await button(page, 'Hide and pass on').click();
    }
  }

  const holderOf = {};
  await goRound(async (name) => {
    await expect(page.getByRole('main')).toContainText('Nobody acts tonight');
    await button(page, 'No more tips').click();
    const { role } = await app.readCard(page);
    holderOf[role] = name;
    if (role !== WITCH) return;
    const isAtEnd = () =>
      page.locator('[data-held-text]').evaluate((text) => text.scrollTop + text.clientHeight > text.scrollHeight - 2);
    await app.whileHolding(page, 'Hold to see your role', async () => {
      await expect(page.getByRole('article')).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('article')).toContainText('Keep holding, and slide up');
      await inspect(page, 'the wordiest card');
      await page.mouse.move(160, 60, { steps: 4 });
      await expect.poll(isAtEnd).toBe(true);
      await expect(page.getByRole('article')).not.toContainText('Keep holding');
    });
    await page.keyboard.down('Space');
    expect(await isAtEnd()).toBe(false);
    for (let presses = 0; presses < 12; presses++) await page.keyboard.press('ArrowDown');
    expect(await isAtEnd()).toBe(true);
    await page.keyboard.up('Space');
  });
  const { Don: don, Driver: driver, Detective: detective, Citizen: citizen, [WITCH]: witch } = holderOf;

  await expect(title(page)).toHaveText('Day 1');
  await expect(page.getByRole('main')).toContainText('the result may differ from the count of heads');
  await goRound(async () => undefined);
  await button(page, 'Close the phase').click();

  // The Driver sends the Don's attack and the Detective's check to the witch. She first names herself, and the Citizen pretends to.
  const moves = {
    [don]: ['kill', citizen, driver],
    [driver]: ['swap', citizen, witch],
    [detective]: ['inspect', citizen, don],
    [witch]: ['charm', witch, don],
    [citizen]: ['suspect', citizen, don],
  };
  const glances = {};
  async function expectLikeTheOthers(step: string) {
    const seen = await glance(page);
    expect(seen, step).toEqual((glances[step] ??= seen));
  }
  await expect(title(page)).toHaveText('Night 2');
  await goRound(async (name) => {
    const [ability, first, second] = moves[name];
    const suit = await suitFor(page, ability);
    await expectLikeTheOthers('before any tap');
    await press(suit);
    await press(tile(page, first));
    if (name === driver || name === don) {
      await page.reload();
      await takePhone();
      await expect(await suitFor(page, ability)).toHaveAttribute('aria-pressed', 'true');
      await expect(tile(page, first)).toContainText('first pick');
    }
    await expect(page.locator('footer')).toContainText('Pick a second player');
    await expectLikeTheOthers(`after one pick, of ${first === name ? 'oneself' : 'another'}`);
    await press(tile(page, second));
    await expect(app.progress(page)).toHaveText('Accepted');
    await expectLikeTheOthers(`after two picks, of ${first === name ? 'oneself' : 'others'}`);

    const secrets = await readSecrets(page);
    if (name === don) expect(secrets).toMatch(sentence(`Your move: Kill → ${citizen}.`));
    if (name === driver) expect(secrets).toMatch(sentence(`Your move: Swap → ${citizen} and ${witch}.`));
    if (name === citizen) expect(secrets).toContain('You stay home tonight.');
    if (name !== witch) return;
    expect(secrets).toMatch(/Uses left: 2\..*Uses left: 3\..*: not tonight/s);
    await inspect(page, 'a night with suits and two picks');
    await app.whileHolding(page, /^Only for you/, () => inspect(page, 'the night’s secrets'));
    await button(page, 'Take it back').click();
    await expect(page.locator('main [aria-pressed=true]')).toHaveCount(0);
    await act(page, 'scry', driver);
  });

  await expect(title(page)).toHaveText('Day 2');
  await expect(page.getByRole('main')).toContainText('nobody is missing');
  await goRound(async (name) => {
    const secrets = await readSecrets(page);
    if (name === detective) expect(secrets).toMatch(sentence(`You named ${citizen}. The answer: Mafia.`));
    else if (name === witch) expect(secrets).toMatch(/The answer: .Driver.\..*paid a visit.*no other.*and survived/s);
    else expect(secrets).toContain('You learned nothing');
    await app.pick(page, don);
  });
  await button(page, 'Close the phase').click();
  await expect(page.getByRole('main')).toContainText('The town wins');
  await expect(page.getByRole('main')).toContainText('Verified on this device');
  await inspect(page, 'the end');
});
