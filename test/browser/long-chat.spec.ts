import { makeRoom, write } from '../support/app';
import { expect, test } from '../support/browser';

test('a long chat draws its end, gives up earlier lines, and keeps the reader’s place', async ({ site, newPlayer }) => {
  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await makeRoom(page, site.url, 'Ann');
  const log = page.getByRole('log');
  const line = (number: number) => log.getByText(`Line ${number}`, { exact: true });
  const field = page.getByRole('textbox', { name: 'Say something' });
  await field.evaluate(async (input: HTMLInputElement) => {
    for (let number = 1; number <= 56; number++) {
      input.value = `Line ${number}`;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      input.form.requestSubmit();
      await Promise.resolve();
    }
  });
  await expect(line(56)).toBeAttached();
  // The forecast above the chat arrives late and grows, which moves the chat down the page.
  await page.getByRole('region', { name: 'Balance among bots' }).scrollIntoViewIfNeeded();
  await expect(page.getByText('1000 games')).toBeVisible();
  await field.evaluate((input) => input.scrollIntoView({ block: 'center' }));
  await expect(line(56)).toBeInViewport();
  await expect(line(7)).toBeAttached();
  await expect(line(6)).not.toBeAttached();

  await log.evaluate((element) => (element.scrollTop = 0));
  await expect(line(1)).toBeAttached();
  await expect(line(7)).toBeInViewport();
  await expect(line(1)).not.toBeInViewport();

  await write(page, 'Say something', 'Line 57');
  await expect(line(57)).toBeAttached();
  await expect(line(7)).toBeInViewport();

  await log.evaluate((element) => (element.scrollTop = element.scrollHeight));
  await expect(line(1)).not.toBeAttached();
  await expect(line(57)).toBeInViewport();
});
