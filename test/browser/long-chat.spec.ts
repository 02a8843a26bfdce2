import { button, gather, write } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

test('a long chat keeps the reader’s place, and has an unread line, replies, mentions and search', async ({
  site,
  newPlayer,
}) => {
  const { host, guests } = await gather(newPlayer, site.url, ['Ann', 'Boris']);
  const [ann, boris] = [host.page, guests[0].page];
  const field = (page) => page.getByRole('textbox', { name: 'Say something' });
  const log = (page) => page.getByRole('log');
  const line = (page, number: number) => log(page).getByText(`Line ${number}`, { exact: true }).first();
  const writeLines = (from: number, to: number) =>
    field(ann).evaluate(
      async (input: HTMLTextAreaElement, [from, to]) => {
        for (let number = from; number <= to; number++) {
          input.value = `Line ${number}`;
          input.dispatchEvent(new Event('input', { bubbles: true }));
          input.form.requestSubmit();
          await Promise.resolve();
        }
      },
      [from, to],
    );
  async function lookAtChat(page) {
    // The forecast above the chat arrives late and grows, which moves the chat down the page.
    await page.getByRole('region', { name: 'Balance among bots' }).scrollIntoViewIfNeeded();
    await expect(page.getByText('1000 games')).toBeVisible();
    await field(page).focus();
    await field(page).evaluate((input) => input.scrollIntoView({ block: 'center' }));
  }

  await test.step('only the end is drawn, and the keyboard reaches the rest', async () => {
    await Promise.all([ann, boris].map(lookAtChat));
    await writeLines(1, 2);
    await expect(line(boris, 2)).toBeInViewport();
    await expect.poll(() => boris.evaluate(() => Object.keys(localStorage).join())).toContain(':seen:');
    await boris.evaluate(() => scrollTo(0, 0));
    await expect(log(boris)).not.toBeInViewport();

    await writeLines(3, 56);
    await expect(line(ann, 56)).toBeInViewport();
    await expect(line(ann, 1)).not.toBeAttached();
    await log(ann).press('Home');
    await expect(line(ann, 1)).toBeInViewport();
    await expect(line(ann, 56)).not.toBeAttached();
  });

  await test.step('after a reload the chat opens where its reader left off', async () => {
    await boris.reload();
    await lookAtChat(boris);
    await expect(log(boris).getByRole('separator', { name: 'New messages' })).toBeInViewport();
    await expect(line(boris, 3)).toBeInViewport();
    await expect(line(boris, 56)).not.toBeAttached();
    await expect(button(boris, /^To the latest \d+ new messages/)).toBeVisible();
  });

  await test.step('a reply with paragraphs and a mention survives a reload as a draft', async () => {
    await log(boris)
      .locator('[data-post]', { hasText: /Line 4\b/ })
      .getByRole('button', { name: /^Reply/ })
      .click();
    await boris.keyboard.type('**Well** <i>said</i>');
    await boris.keyboard.press('Shift+Enter');
    await boris.keyboard.press('Shift+Enter');
    await boris.keyboard.type('[this](https://elsewhere.example/) is for @a');
    await expect(boris.getByRole('option')).toHaveText(['Ann']);
    await inspect(boris, 'a reply with a mention begun');
    await boris.keyboard.press('Enter');
    await boris.reload();
    await expect(field(boris)).toHaveValue('**Well** <i>said</i>\n\n[this](https://elsewhere.example/) is for @Ann ');
    await expect(button(boris, 'Cancel the reply')).toBeVisible();
    await ann.evaluate(() => scrollTo(0, 0));
    await field(boris).press('Enter');
  });

  await test.step('it leaves its reader in place, is marked for her, and leads to what it quotes', async () => {
    await button(ann, /^@ Chat/).click();
    const toLatest = button(ann, 'To the latest 1 new message');
    await expect(toLatest).toContainText('@');
    await expect(line(ann, 1)).toBeInViewport();
    await toLatest.click();
    const post = log(ann).locator('.isForMe');
    await expect(post.locator('p')).toHaveText(['Well <i>said</i>', 'this (elsewhere.example) is for @Ann']);
    await expect(post.locator('strong')).toHaveText('Well');
    await expect(post.getByRole('link')).toHaveAttribute('rel', /noreferrer/);
    await post.getByRole('button', { name: 'In reply to Ann Line 4' }).click();
    await expect(log(ann).locator('.isSought')).toContainText('Line 4');
    await expect(log(ann).locator('.isSought')).toBeInViewport();
  });

  await test.step('search finds words and authors, and shows a result in its place', async () => {
    await button(ann, 'Search').click();
    await ann.getByRole('combobox', { name: 'Author' }).selectOption('Boris');
    await expect(ann.getByRole('search')).toContainText('Found: 1');
    await ann.getByRole('combobox', { name: 'Author' }).selectOption('Ann');
    await ann.getByRole('searchbox').fill('30 line');
    await expect(log(ann).locator('mark')).toHaveText(['Line', '30']);
    await inspect(ann, 'a search');
    await button(ann, /^Show in the chat/).click();
    await expect(line(ann, 31)).toBeInViewport();

    await write(ann, 'Say something', 'Line 57');
    await expect(line(ann, 57)).toBeInViewport();
  });
});
