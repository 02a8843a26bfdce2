import * as app from '../support/app';
import { button, members, sentence, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { installThrottling, offerToDeal, untilHosting } from '../support/browser-dealer';

const CONTROLS = 'Organiser’s controls';
const LAPTOP = { viewport: { width: 1060, height: 600 }, reducedMotion: 'reduce', deviceScaleFactor: 0.5 };

/** A short night may end by itself and take the open sheet with it, so callers try again. */
async function openControls(page) {
  if (!(await page.getByRole('dialog').isVisible())) await button(page, CONTROLS).press('Enter', { timeout: 3000 });
}

test('a spare browser deals a game, while a player keeps the controls', async ({ site, newPlayer }) => {
  const { people, host, guests, link } = await app.gather(newPlayer, site.url, ['Ann', 'Boris']);
  const [ann, boris] = [host.page, guests[0].page];
  const tableLink = link.replace('#/room/', '#/table/');
  const laptop = await newPlayer(LAPTOP);
  await laptop.context.addInitScript(installThrottling);
  const dealer = laptop.page;
  const sheet = ann.getByRole('dialog');
  const onlooker = await host.context.newPage();

  await test.step('the host reads how, and a table screen in her own browser can’t offer', async () => {
    await button(ann, 'Use a dealer').click();
    await expect(ann.getByRole('textbox', { name: 'The command' })).toHaveValue(`nightwood host '${link}'`);

    await onlooker.goto(tableLink);
    await button(onlooker, 'Use this screen as the dealer').click();
    await expect(onlooker.getByRole('alert')).toContainText('This browser already plays in this room');
    await expect(button(onlooker, 'Offer to be the dealer')).toHaveCount(0);
    await onlooker.goto('about:blank');
  });

  await test.step('a table screen offers, is declined, withdraws, and offers again from the join screen', async () => {
    await dealer.goto(tableLink);
    await offerToDeal(dealer);
    await sheet.getByRole('button', { name: 'Decline' }).click();
    await expect(dealer.getByText('The offer was declined')).toBeVisible();
    await button(dealer, 'Don’t be the dealer').click();
    await expect(dealer.getByLabel('Your name')).toBeVisible();
    await offerToDeal(dealer);

    await expect(sheet.getByRole('code')).toHaveText(await dealer.getByRole('code').innerText());
    await expect(button(boris, 'Let it host')).toHaveCount(0);
    await Promise.all([inspect(ann, 'a dealer’s offer'), inspect(dealer, 'a screen that offers to deal')]);
    await sheet.getByRole('button', { name: 'Let it host' }).dblclick();
    await untilHosting(dealer);
    await expect(boris.getByText('A dealer holds the secrets, and no player’s phone does')).toBeVisible();
    await expect(members(boris)).toHaveText([/Ann\s*organiser/, /Boris/]);
  });

  await test.step('commands wait while the dealer is closed, and it comes back offline at the table link', async () => {
    await app.untilCached(dealer);
    await dealer.goto('about:blank');
    await button(ann, 'Add a bot').press('Enter');
    await expect(button(ann, 'Fill up with 4 bots')).toBeVisible();
    await button(ann, 'Add a bot').press('Enter');
    await expect(button(ann, 'Fill up with 3 bots')).toBeVisible();
    await button(ann, 'Add a bot').press('Enter');
    const shorter = button(ann, 'Night: fewer');
    await shorter.evaluate((element: HTMLElement) => Array.from({ length: 15 }, () => element.click()));
    await expect(shorter).toBeDisabled();
    await app.lengthenTimers(ann, ['Day']);
    await expect(ann.getByText('Waiting for the dealer to add a bot ×3, change the settings')).toBeVisible();
    await expect(members(ann)).toHaveCount(2);
    await inspect(ann, 'commands that wait');

    await laptop.context.setOffline(true);
    await dealer.goto(tableLink);
    await untilHosting(dealer);
    await laptop.restore();
    await expect(members(boris)).toHaveText([/Ann/, /Boris/, /Acorn/, /Bramble/, /Clover/]);
    await expect(ann.getByText('Waiting for the dealer')).toHaveCount(0);
  });

  await test.step('a second tab takes the dealing over, and the first takes it back when that one goes', async () => {
    for (const isKilled of [false, true]) {
      const second = await laptop.context.newPage();
      // A tab that is killed runs none of its handlers.
      if (isKilled) await second.addInitScript(() => addEventListener('pagehide', (e) => e.stopImmediatePropagation()));
      await second.goto(link);
      await untilHosting(second);
      await expect(dealer.getByText('That tab is the dealer now')).toBeVisible();
      await second.close();
      await untilHosting(dealer);
    }
  });

  await test.step('the night ends on its timer while the dealer’s tab is hidden', async () => {
    await dealer.evaluate(() => window.hideTab());
    await button(ann, 'Start the game').click();
    await expect(button(ann, 'Hold to see your role')).toBeVisible();
    await app.everyoneSees(people, 'Day 1');
    const { held } = await dealer.evaluate(() => navigator.locks.query());
    expect(held.map(({ name }) => name)).toContain('nightwood:running');
    await expect(dealer).toHaveTitle('Dealer · Day 1 · Nightwood');
    await dealer.evaluate(() => window.showTab());
  });

  // With the lines that one of the two screens has no room for.
  const tableOn = async (page) => (await page.getByRole('main').textContent()).replace(/\s+/g, ' ');
  const showsWhatAnOnlookerSees = () =>
    expect(async () => expect(await tableOn(dealer)).toBe(await tableOn(onlooker))).toPass();

  await test.step('the organiser pauses and resumes, and the dealer warns before it is closed', async () => {
    await onlooker.goto(tableLink);
    await showsWhatAnOnlookerSees();
    await button(ann, CONTROLS).click();
    for (const name of ['Pause', 'Resume', 'Pause']) await button(ann, name).press('Enter');
    await expect(boris.getByText('Paused')).toBeVisible();
    await ann.keyboard.press('Escape');

    await button(dealer, 'Screen and sound').click();
    await expect(dealer.getByText(sentence('Ann has the controls'))).toBeVisible();
    await expect(dealer.getByRole('button', { name: /backup|another browser/ })).toHaveCount(0);
    await dealer.keyboard.press('Escape');
    const warning = dealer.waitForEvent('dialog');
    await dealer.close({ runBeforeUnload: true });
    expect((await warning).type()).toBe('beforeunload');
    await (await warning).dismiss();
  });

  await test.step('a command for a phase that has ended is refused, with the reason', async () => {
    await button(ann, CONTROLS).click();
    const taps = [await button(ann, 'End this phase now').elementHandle(), await button(ann, 'Resume').elementHandle()];
    await ann.evaluate((buttons: HTMLElement[]) => buttons.forEach((one) => one.click()), taps);
    await expect(ann.getByRole('main')).toContainText(/The dealer refused to resume\s*Too late: that phase has ended/);
    await showsWhatAnOnlookerSees();
    await onlooker.close();
  });

  await test.step('the part is passed on, and the verdict says that a dealer hosted', async () => {
    await button(ann, 'Menu').click();
    await button(ann, 'Change the organiser').click();
    await ann.getByLabel('Who organises after you?').selectOption({ label: 'Boris' });
    await button(ann, 'Pass it on').click();
    await expect(ann.getByText(sentence('Boris is the organiser'))).toBeVisible();
    await expect(button(ann, CONTROLS)).toHaveCount(0);

    await expect(async () => {
      const phase = await title(boris).innerText();
      if (phase === 'The end') return;
      await openControls(boris);
      await button(boris, 'End this phase now').press('Enter', { timeout: 3000 });
      await expect(title(boris)).not.toHaveText(phase);
      throw new Error(`The game went on after ${phase}`);
    }).toPass({ intervals: [0] });
    await expect(ann.getByRole('main')).toContainText('Verified on this device');
    await expect(ann.getByRole('main')).toContainText('A dealer hosted');
  });

  await test.step('a rematch is dealt, and abandoned', async () => {
    await button(boris, 'Play again').dblclick();
    await expect(button(ann, 'Hold to see your role')).toBeVisible();
    await expect(async () => {
      await openControls(boris);
      await button(boris, 'Abandon the game').press('Enter', { timeout: 3000 });
    }).toPass({ intervals: [0] });
    await boris
      .getByRole('dialog', { name: /^Abandon/ })
      .getByRole('button', { name: 'Abandon the game' })
      .click();
    await expect(ann.getByText('The organiser abandoned the game')).toBeVisible();
  });

  await test.step('the organiser takes the hosting back, and the dealer says that it was replaced', async () => {
    await button(boris, 'Menu').click();
    await button(boris, 'Host from this phone').click();
    await button(boris, 'Take it back').click();
    await expect(dealer.getByText('This screen is no longer the dealer')).toBeVisible();
    await expect(ann.getByText('Waiting for the host to start')).toBeVisible();
    await button(dealer, 'Withdraw the offer').click();
    await expect(button(boris, 'Decline')).toHaveCount(0);
  });
});
