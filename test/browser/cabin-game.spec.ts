import * as app from '../support/app';
import { button, progress, sentence, tab } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { book } from '../support/browser-story';

const NAMES = 'Ann Boris Chloe Dima Emma Fedor Greta Hugo Inna Jack Kira Lev Mila'.split(' ');

const main = ({ page }) => page.locator('main');
const ballots = ({ page }) => page.getByRole('list', { name: 'Ballots' }).getByRole('listitem');
const atTable = ({ page }, { name }) =>
  page.getByRole('list', { name: 'Trust' }).getByRole('listitem').filter({ hasText: name });

const nightAction = ({ page }) => page.getByRole('region', { name: 'Your night action' });

async function expectMovesInSight({ page }) {
  for (const name of ['Choose an action', 'Lock someone up'])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
}

async function vote({ page }, choice, box = 'Your vote') {
  const group = page.getByRole('group', { name: box });
  await group.getByRole('button', { name: choice }).click();
  await expect(page.locator('section', { has: group }).locator('[data-progress]')).toHaveText('Accepted');
}

async function act({ page }, action, target?) {
  await button(page, 'Choose an action').click();
  await page.locator(`[data-action=${action}]`).click();
  if (target) await app.tile(page, target.name).click();
  await button(page, 'Confirm').click();
  await expect(progress(page)).toHaveText('Accepted');
}

const isTold = (person, text) =>
  app.whileHolding(person.page, /^Only for you/, () => expect(main(person)).toContainText(sentence(text)));

const hasChosen = (person, text) =>
  app.whileHolding(person.page, 'Hold to see what is chosen', () => expect(main(person)).toContainText(sentence(text)));

/*
 * No deal and no die can upset this script. All eleven roles are dealt and the baddies hold none. The Blonde, whose
 * lost action nobody needs, is the only one locked up. The Headman is the one killed, so from then on all who are
 * silent in a morning vote weigh the same, and tie. The bus falls to four days of sabotage, the quickest ending.
 */
test('thirteen players play a Live game, with a lock-up, a trap, a note and a clone @long', async ({
  site,
  newPlayer,
}) => {
  // Thirteen browsers take several times as long on a machine that is busy with something else.
  test.slow();
  const { people, host } = await app.gather(newPlayer, site.url, NAMES, 'Cabin in the Woods 3');
  await app.lengthenTimers(host.page, ['Night', 'Morning', 'Day']);
  await button(host.page, 'Edit, save or open a season').click();
  for (const [name, difference] of [
    ['Baddies have roles too', 'Baddies have no roles'],
    ['The poltergeist', 'No poltergeist'],
    ['Random action for the silent', 'The silent stay home'],
  ]) {
    await host.page.getByRole('switch', { name: new RegExp(`^${name}`) }).click();
    await expect(people[12].page.getByRole('list', { name: 'How it differs from the book' })).toContainText(difference);
  }
  await host.page.keyboard.press('Escape');
  const withRole = await app.deal(people);
  const [[saboteur, trapper], [victim], [engineer], [inmate], [witness]] = [
    'Classmate',
    'Headman',
    'Engineer',
    'Blonde',
    'Paranoid',
  ].map(withRole);
  const without = (...some) => people.filter((person) => !some.includes(person));
  const skipTo = async (...titles) => {
    for (const title of titles) {
      await app.endPhase(host.page);
      await expect(app.title(host.page)).toHaveText(title);
    }
    await app.everyoneSees(people, titles.at(-1));
  };

  await test.step('night 1: the baddies pass a note, and everyone votes to lock someone up', async () => {
    expect(saboteur.text).toMatch(sentence(`Your partner: ${trapper.name}.`));
    expect(engineer.text).not.toContain('Your partner');
    await app.write(saboteur.page, 'Write a note', 'I take the bus');
    await app.showSecrets(trapper.page);
    await expect(trapper.page.getByRole('log', { name: 'Notes' })).toContainText('I take the bus');
    for (const { page } of [saboteur, witness]) {
      await expect(page.locator('footer')).toContainText('Still to do: night action and vote.');
    }
    await expectMovesInSight(witness);
    await Promise.all(people.map((person) => vote(person, 'Lock someone up')));

    await button(witness.page, 'Choose an action').click();
    await expect(witness.page.getByRole('dialog')).toContainText('Not before the second night.');
    await witness.page.keyboard.press('Escape');

    const [athlete] = withRole('Athlete');
    const seatIn = (name, person) =>
      athlete.page.getByRole('group', { name }).getByRole('button', { name: person.name });
    await button(athlete.page, 'Choose an action').click();
    await athlete.page.locator('[data-action=redirect]').click();
    await seatIn('Your target', inmate).click();
    await expect(button(athlete.page, 'Pick the new target')).toBeDisabled();
    await seatIn('Where their action goes instead', witness).click();
    await button(athlete.page, 'Confirm').click();
    await hasChosen(athlete, `Redirect → ${inmate.name} → ${witness.name}`);
    await expect(progress(athlete.page)).toHaveText('Accepted');

    // A classmate has no night action, and can still look just like someone who has used one.
    await button(trapper.page, 'Choose an action').click();
    await button(trapper.page, 'Do nothing tonight').click();
    await trapper.page.reload();
    await expect(nightAction(trapper)).toContainText('Your choice is made.');
    expect(await nightAction(trapper).innerText()).toBe(await nightAction(athlete).innerText());
    await expect(progress(trapper.page)).toHaveText('Accepted');
    await app.allReady(people);
    await app.everyoneSees(people, 'Morning 1');
    // The result lists the night's notes, so by now every phone has had its chance to read this one.
    await Promise.all(
      without(saboteur, trapper).map(async ({ page }) => {
        await app.showSecrets(page);
        await expect(page.getByRole('log', { name: 'Notes' })).toHaveText('No notes yet.');
      }),
    );
  });

  await test.step('morning 1: the Blonde is locked up', async () => {
    await expect(inmate.page.locator('footer')).toContainText('you vote against yourself');
    await vote(saboteur, inmate.name);
    await vote(witness, inmate.name);
    await expect(ballots(engineer)).toHaveText(
      [saboteur, witness].map(({ name }) => new RegExp(`${name}.*${inmate.name}`)),
    );
    // Two votes of 3 and her own silence outweigh the silent Headman's 5.
    await expect(app.tile(engineer.page, inmate.name).getByRole('img').last()).toHaveAccessibleName(
      'weight 9, with 3 for not voting',
    );
    await expect(main(engineer)).toContainText(sentence(`So far ${inmate.name} leads with 9.`));
    await expect(main(engineer).getByText(trapper.name, { exact: true })).toHaveCount(1);
    await skipTo('Day 1');
    await expect(atTable(witness, inmate)).toContainText('in the closet');
    await isTold(inmate, 'The closet has cost you an action for good');
  });

  await test.step('day 1: a trap kills the Headman, and the Engineer hides it with a clone', async () => {
    await Promise.all([
      act(saboteur, 'sabotage'),
      act(trapper, 'trap', victim),
      act(engineer, 'clone', victim),
      act(witness, 'probe', saboteur),
    ]);
    await hasChosen(saboteur, `Your partner, ${trapper.name}: Trap → ${victim.name}`);
    await expect(main(saboteur)).not.toContainText(/Your partner|Sabotage/);
    await button(trapper.page, 'Change the action').click();
    await trapper.page.locator('[data-action=sabotage]').click();
    await button(trapper.page, 'Confirm').click();
    await expect(progress(trapper.page)).toContainText('Refused: choose another action');
    await expect(main(trapper)).toContainText('Still stands');
    await hasChosen(trapper, `Trap → ${victim.name}`);
    await tab(witness.page, 'Chat').click();
    await expect(main(witness)).toContainText('Nobody talks by day.');

    await skipTo('Night 2');
    await expect(main(victim)).toContainText('You are dead');
    await expect(main(witness)).toContainText('2 of 8 parts');
    await expect(main(witness)).not.toContainText('dead');
    await expect(main(witness)).toContainText('The bus loses a part and has 2 left.');
    await isTold(witness, `You named ${saboteur.name}. Your target’s plan: Sabotage.`);
    await expectMovesInSight(witness);
  });

  await test.step('night 2: the clone chats, votes and gets ready as the living player', async () => {
    await isTold(engineer, `Your clone: ${victim.name}. To vote or write for it, tap “Show” in Notes.`);
    await vote(engineer, 'Lock someone up');
    await expect(engineer.page.locator('body')).not.toContainText(/clone/i);
    await tab(engineer.page, 'Chat').click();
    await expect(engineer.page.getByRole('textbox', { name: 'Say something' })).toBeVisible();
    await expect(engineer.page.locator('body')).not.toContainText(/clone/i);
    await tab(engineer.page, 'Table').click();
    await app.showSecrets(engineer.page);

    await Promise.all([engineer, inmate, witness, victim].map(({ page }) => tab(page, 'Chat').click()));
    // The victim's chat looks like anyone's, and the dead's channel lies behind a page that everyone has.
    await expect(victim.page.getByRole('textbox', { name: 'Say something' })).toBeVisible();
    await expect(victim.page.locator('body')).not.toContainText(/dead/i);
    await button(victim.page, 'Private').click();
    await app.write(victim.page, 'Write to the dead', 'Anyone here?');
    await expect(victim.page.getByRole('log', { name: 'The dead' })).toContainText('Anyone here?');
    await button(victim.page, /^Predict the ending/).click();
    await button(victim.page, 'Baddies').click();
    await victim.page.getByRole('group', { name: 'Who is who?' }).getByRole('button', { name: trapper.name }).click();
    await inspect(victim.page, 'a prediction');
    await button(victim.page, 'Save the prediction').click();
    await expect(main(victim)).toContainText('Your prediction is in.');
    await button(witness.page, 'Private').click();
    await expect(main(witness)).toContainText('Nothing for you here now.');
    await button(witness.page, 'Everyone').click();
    await button(engineer.page, /^Clone: /).click();
    await app.write(engineer.page, 'Say something', 'Never felt better');
    await expect(inmate.page.getByRole('log')).toContainText(`${victim.name} Never felt better`);
    await expect(engineer.page.locator('.line:not(.mine)', { hasText: 'Never felt better' })).toBeVisible();
    await app.write(inmate.page, 'Say something', 'Let me out');
    await expect(witness.page.getByRole('log')).toContainText(
      `${victim.name} Never felt better ${inmate.name} Let me out`,
    );
    await app.write(inmate.page, 'Say something', `@${victim.name} are you well?`);
    await expect(engineer.page.locator('.line:not(.isForMe)', { hasText: 'are you well?' })).toBeVisible();
    await button(engineer.page, 'Private').click();
    await expect(engineer.page.getByRole('log', { name: /^Mentions/ })).toContainText('are you well?');
    await Promise.all([engineer, witness].map(({ page }) => tab(page, 'Table').click()));

    await expect(engineer.page.locator('footer')).toContainText('Still to do: night action and the clone’s vote.');
    await vote(engineer, 'Let someone out', 'The clone’s vote');
    await expect(ballots(witness)).toHaveText([
      new RegExp(`${engineer.name}.*lock`),
      new RegExp(`${victim.name}.*release`),
    ]);
    await inspect(engineer.page, 'the clone’s card');
    // Nobody taps Ready for the clone, and the night must end all the same.
    await app.allReady([engineer]);
    await app.allReady(without(engineer, inmate, victim));
    await app.everyoneSees(people, 'Morning 2');
  });

  await test.step('morning 2: the clone’s ballot is seen, and weighs nothing', async () => {
    await expect(main(engineer)).not.toContainText(/clone/i);
    await app.showSecrets(engineer.page);
    await vote(engineer, saboteur.name, 'The clone’s vote');
    await expect(ballots(witness)).toHaveText([new RegExp(`${victim.name}.*${saboteur.name}`)]);
    await skipTo('Day 2');
    await expect(main(witness)).toContainText('nobody is locked up');
  });

  await test.step('day 2: the picker warns of a repeat, and offers the Actress a part', async () => {
    const [actress] = withRole('Actress');
    const offer = ({ page }, action) => page.locator(`[data-action=${action}]`);
    await Promise.all([witness, actress].map(({ page }) => button(page, 'Choose an action').click()));
    await expect(offer(witness, 'probe')).toContainText('stays in');
    await offer(witness, 'probe').click();
    await expect(app.tile(witness.page, saboteur.name)).toContainText('tried before');
    await app.tile(witness.page, saboteur.name).click();
    await expect(witness.page.getByRole('dialog')).toContainText('You may have used this up');

    // The clone cast the last ballot, and lends the dead Headman's role.
    await offer(actress, 'check').click();
    await app.tile(actress.page, saboteur.name).click();
    await button(actress.page, 'Confirm').click();
    await expect(progress(actress.page)).toHaveText('Accepted');
    await button(witness.page, 'Close').click();
    await expect(witness.page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('three more days of sabotage destroy the bus', async () => {
    for (const day of [3, 4]) {
      await act(saboteur, 'sabotage');
      await skipTo(`Night ${day}`, `Morning ${day}`, `Day ${day}`);
    }
    await act(saboteur, 'sabotage');
    await skipTo('The end');
    for (const person of people) await expect(main(person)).toContainText('The baddies win');
    await expect(main(trapper)).toContainText('Victory is yours');
    const cast = witness.page.getByRole('list', { name: 'Who was who' }).getByRole('listitem');
    await expect(cast.filter({ hasText: victim.name })).toContainText(/Headman.*replaced by a clone/s);
    await expect(cast.filter({ hasText: trapper.name })).toContainText('Baddie');
    await button(witness.page, 'Scores').click();
    await expect(witness.page.getByRole('list', { name: 'Who guessed what' })).toContainText('4 points');
    await expect(witness.page.getByRole('list', { name: 'Honours' })).toContainText('Deadliest baddie');
    await inspect(witness.page, 'the scores');
    await witness.page.keyboard.press('Escape');
  });

  await test.step('the game is verified, and its story gives away the trap and the clone', async () => {
    for (const person of people) await expect(main(person)).toContainText('Verified on this device');
    await button(witness.page, 'What really happened').click();
    await expect(book(witness.page).getByRole('region', { name: 'Day 1' }).getByRole('listitem')).toHaveText([
      sentence(`${victim.name} dies in a trap set by ${trapper.name}.`),
      sentence(`${engineer.name} puts a clone in ${victim.name}’s place`),
    ]);
    await expect(book(witness.page)).toContainText(sentence(`${saboteur.name} finds no part left to tear off`));
    await witness.page.keyboard.press('Escape');
  });

  await test.step('the journal has the moves, and notes on a suspect outlast a reload', async () => {
    const open = async (book) => {
      await tab(witness.page, 'History').click();
      await button(witness.page, book).click();
    };
    const note = witness.page.getByRole('textbox', { name: sentence(`Notes: ${saboteur.name}`) });
    await open('Suspects');
    await note.fill('I knew it');
    await witness.page.reload();
    await open('Suspects');
    await expect(note).toHaveValue('I knew it');
    await open('Journal');
    await expect(main(witness)).toContainText(sentence(`You chose: Probe → ${saboteur.name}`));
  });
});
