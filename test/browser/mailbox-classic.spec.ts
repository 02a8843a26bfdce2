import * as app from '../support/app';
import { button, title } from '../support/app';
import { expect } from '../support/browser';
import { nodePlayer, test } from '../support/browser-mailbox';

const [MINUTE, DAY] = [60_000, 86_400_000];
const progress = (page) => page.locator('main [data-progress]');
const until = (check) => expect.poll(check, { intervals: [25] }).toBeTruthy();

test('a Classic Cabin game of ten days finishes, though no two devices are ever online together @long', async ({
  newSite,
  newPlayer,
  lookInto,
}) => {
  test.setTimeout(400_000);
  let ahead = 0;
  const now = () => Date.now() + ahead;
  const passTo = (time) => (ahead = time - Date.now());
  const site = await newSite({ now });

  // The host and Boris use the app. Six more players are sessions in Node. Every visit ends before the next begins.
  const [host, boris] = [await newPlayer({ reducedMotion: 'reduce' }), await newPlayer({ reducedMotion: 'reduce' })];
  const link = await app.makeRoom(host.page, site.url, 'Ann', 'Cabin in the Woods 3');
  const others = Array.from({ length: 6 }, () => nodePlayer(link, site.relay.url, now));
  const atRelay = lookInto(link, site.relay.url);
  const round = () => atRelay.record.rounds.at(-1);

  async function visit({ page }, act, clockError = 0) {
    await page.clock.setSystemTime(now() + clockError);
    await page.goto(link);
    await act(page);
    await page.goto('about:blank');
  }

  await test.step('the lobby and the deal', async () => {
    await button(host.page, 'Edit, save or open a season').click();
    await host.page.getByRole('switch', { name: /^The poltergeist/ }).click();
    await host.page.getByRole('switch', { name: 'Random action for the silent' }).click();
    await button(host.page, 'Done').click();
    await button(host.page, 'Classic').click();
    await until(() => round()?.lobby.pace.kind === 'classic');
    await host.page.goto('about:blank');

    await visit(boris, async (page) => {
      await app.giveName(page, 'Boris');
      await until(() => atRelay.find('join').length === 2);
    });
    for (const [i, other] of others.entries()) await other.visit((player) => player.join(`Guest ${i + 1}`, true));
    await visit(host, async (page) => {
      await expect(app.members(page)).toHaveCount(8);
      await button(page, 'Start the game').click();
      await until(() => round().lobby.starting && atRelay.find('commit').length === 1);
    });
    for (const [share, isDone] of [
      ['commit', () => round().table && atRelay.find('nonce').length === 1],
      ['nonce', () => round().phases.length === 1],
    ]) {
      for (const other of others) await other.visit();
      await visit(boris, () => until(() => atRelay.find(share).length === 8));
      await visit(host, () => until(isDone));
    }
  });

  const declares = (other, move) =>
    other.visit((player, { stage: { play } }) => player.declare(play.now.index, play.seat, move));
  const deadline = () => round().phases.at(-1).timer.deadline;

  /** The host wakes late, and closes the app as soon as the next phase has reached the relay. */
  async function hostResolves() {
    const phases = round().phases.length;
    passTo(Math.max(now(), deadline()) + 10 * MINUTE);
    await visit(host, async (page) => {
      await page.waitForFunction(() => document.querySelector('[data-phase]'));
      await page.clock.fastForward(2500);
      await until(() => round().phases.length > phases);
    });
    expect(round().phases).toHaveLength(phases + 1);
  }

  async function borisVotes(page) {
    await button(page, 'Lock nobody up').click();
    await expect(progress(page)).toHaveText('Sent');
  }

  // The bus lacks five parts. One is found on each odd day and fitted on the next, so one lost move loses the game.
  // The Engineer and the Scrounger would do double, and sit it out.
  const roles = [];
  for (const other of others) roles.push((await other.visit()).stage.play.now.view.role);
  const [finders, fitters] = ['scrounger', 'engineer'].map((role) => others.filter((_, i) => roles[i] !== role));
  const start = now();

  for (let day = 1; day <= 10; day++) {
    await test.step(`day ${day}`, async () => {
      if (day === 1) await visit(boris, borisVotes, -3 * DAY);
      else if (day === 5) {
        await visit(boris, async (page) => {
          await expect(title(page)).toHaveText('Night 5');
          await page.clock.fastForward(MINUTE);
          await app.inMenu(page, () => expect(page.getByText('Connected to the mailbox')).toBeVisible());
          await expect(page.getByText('The host is away')).toHaveCount(0);
          passTo(deadline() + MINUTE);
          await page.clock.setSystemTime(now());
          await expect(page.getByText('The host is away')).toBeVisible();
          await borisVotes(page);
        });
      } else await declares(others[day % 6], { vote: 'release' });
      await hostResolves();
      expect(round().phases.at(-1).result.news).toContainEqual({
        type: 'ballots',
        vote: 'first',
        ballots: [{ by: expect.any(Number), vote: 'release' }],
      });
      await hostResolves();

      if (day === 9) {
        await visit(boris, async (page) => {
          await expect(title(page)).toHaveText('Day 9');
          await button(page, 'Choose an action').click();
          await page.locator('[data-action="scavenge"]').click();
          await page.getByRole('dialog').locator('.primary').click();
          await expect(progress(page)).toHaveText('Sent');
        });
      } else if (day % 2 === 1) await declares(finders.pop(), { do: 'scavenge' });
      else await declares(fitters.pop(), { do: 'install' });
      await hostResolves();
      expect(round().phases.at(-1).result.board.bus).toBe(3 + Math.floor(day / 2));
    });
  }

  expect(now() - start).toBeGreaterThan(9 * DAY);
  for (const player of [boris, host]) {
    await visit(player, (page) => expect(page.locator('main')).toContainText('The graduates win'));
  }
});
