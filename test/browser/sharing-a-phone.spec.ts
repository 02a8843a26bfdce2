import * as app from '../support/app';
import { button, sentence, title } from '../support/app';
import { expect, test } from '../support/browser';

const CALL = 'https://meet.nightwood.test/abc-defg';

test('a friend takes turns with the host’s phone, and a guest is given the way into the call', async ({
  site,
  newPlayer,
}) => {
  const { host, guests } = await app.gather(newPlayer, site.url, ['Ann', 'Chloe']);
  const [phone, guest] = [host.page, guests[0].page];
  await button(phone, 'Pin a link to a voice call').click();
  await app.write(phone, 'The call’s link', 'javascript:alert(1)');
  await expect(phone.getByRole('alert')).toContainText('That is not a web link.');
  await expect(phone.getByLabel('The call’s link', { exact: true })).toHaveValue('javascript:alert(1)');
  await app.write(phone, 'The call’s link', 'Come to meet.nightwood.test/abc-defg!');

  await button(phone, 'Add a friend with no phone').click();
  await app.write(phone, 'Your friend’s name', 'Boris');
  await expect(app.members(guest).last()).toContainText(sentence('sharing a phone with Ann'));
  await phone.keyboard.press('Escape');
  await button(phone, /^Fill up with/).click();
  await app.lengthenTimers(phone);
  await button(phone, 'Start the game').click();
  await expect(title(guest)).toHaveText('Night 1');
  const call = guest.getByRole('link', { name: 'Join the call meet.nightwood.test' });
  for (const [name, value] of Object.entries({ href: CALL, target: '_blank', rel: 'noopener noreferrer' })) {
    await expect(call).toHaveAttribute(name, value);
  }

  const take = (name: string) => button(phone, sentence(`I am ${name}`)).click();
  const passOn = () => button(phone, /: hide and pass on$/).click();
  async function expectCover(heading: string) {
    await expect(button(phone, /^I am /)).toHaveCount(2);
    await expect(title(phone)).toHaveText(heading);
    await expect(phone.getByRole('timer')).toBeVisible();
    await expect(button(phone, 'Hold to see your role')).toHaveCount(0);
  }
  await expectCover('Night 1');
  await take('Boris');
  await app.endPhase(phone);
  await expectCover('Day 1');

  const draft = phone.getByRole('textbox', { name: 'Say something' });
  await take('Boris');
  await app.pick(phone, 'Chloe');
  await expect(app.ballots(guest).filter({ hasText: /^\W*Boris/ })).toContainText('Chloe');
  await app.tab(phone, 'Chat').click();
  await draft.fill('Unsent');
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await take('Ann');
  await app.tab(phone, 'Chat').click();
  await expect(draft).toHaveValue('');
  await phone.reload();
  await expectCover('Day 1');
  await take('Boris');
  await app.tab(phone, 'Chat').click();
  await expect(draft).toHaveValue('Unsent');
  await passOn();
  await take('Ann');
  await button(phone, 'Ready').click();
  await expectCover('Day 1');
});
