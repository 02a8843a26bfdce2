import { MAX_GAME_FILE_BYTES, writeGameFile } from '../../src/room/codes/game-file';
import { button, sentence } from '../support/app';
import { lyingToTheMole, secondNight } from '../support/audit-games';
import { expect, test } from '../support/browser';
import { book, download, inBook } from '../support/browser-story';

/** A game whose host lies to the Mole on the second night, saved before and after the host reveals. */
async function riggedGame() {
  const table = await secondNight({ rig: lyingToTheMole });
  const unrevealed = Buffer.from(writeGameFile(table.evidence()));
  await table.declare(table.mole, { do: 'dig', on: table.wolves[0] });
  await table.close();
  return { unrevealed, rigged: Buffer.from(writeGameFile((await table.playOut()).evidence())) };
}

test('the file opener refuses bad files clearly, and shows how far a doubtful game can be told', async ({
  site,
  newPlayer,
}) => {
  const { unrevealed, rigged } = await riggedGame();
  const { page } = await newPlayer({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  const pick = (buffer) =>
    page.getByLabel('Choose a game file').setInputFiles({ name: 'game.nightwood', mimeType: '', buffer });
  await page.goto(`${site.url}#/story`);

  await test.step('each bad file is told apart', async () => {
    const changed = (at, by) => Buffer.from(rigged).fill(rigged[at] ^ by, at, at + 1);
    for (const [file, words] of [
      [Buffer.from('Shopping list'), 'This is not a saved game'],
      [rigged.subarray(0, 999), 'The file is cut off'],
      [changed(rigged.length >> 1, 0xff), 'damaged or altered'],
      [changed('nightwood game\n'.length, 0x40), 'saved by a newer Nightwood'],
      [Buffer.alloc(0), 'This is not a saved game'],
    ]) {
      await pick(file);
      await expect(page.getByRole('alert')).toContainText(words);
    }
  });

  await test.step('with no reveal there is a verdict and the evidence, but no story', async () => {
    await pick(unrevealed);
    await expect(page.locator('.verdict.unrevealed')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(button(page, 'What really happened')).toHaveCount(0);
    expect((await download(page, 'Save the game file')).buffer.equals(unrevealed)).toBe(true);
  });

  const drop = (bytes, padding = 0) =>
    page.evaluate(
      ([bytes, padding]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File(
            [Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)), new Uint8Array(padding)],
            'dropped',
          ),
        );
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [bytes.toString('base64'), padding],
    );

  await test.step('a dropped game that fails the audit stops at the fault, and fits a small phone', async () => {
    await drop(rigged);
    await expect(book(page)).toContainText('The story breaks off');
    await expect(book(page).locator('.verdict.failed')).toContainText('Night 2.');
    await book(page).getByRole('slider').press('End');
    await expect(book(page).getByRole('heading', { level: 1 })).toHaveText('Night 2');
    await expect(book(page)).toContainText(sentence('A predator lives here!'));
    expect(
      await book(page)
        .locator('.scroller')
        .evaluate((all) => all.scrollWidth),
    ).toBe(320);
  });

  await test.step('a phone hands the picture to its share sheet', async () => {
    await page.evaluate(() =>
      Object.assign(navigator, { canShare: () => true, share: async ({ files }) => (window.shared = files[0]) }),
    );
    await inBook(page, 'Save a picture').click();
    await expect.poll(() => page.evaluate(() => window.shared?.size > 10_000 && window.shared.type)).toBe('image/png');
  });

  await test.step('a file over the limit is refused in sight, and the last file’s verdict goes', async () => {
    await drop(rigged.subarray(0, 99), MAX_GAME_FILE_BYTES);
    await expect(page.getByRole('alert')).toContainText('over the limit of 32 MB');
    await expect(book(page)).toHaveCount(0);
    await expect(page.locator('.verdict')).toHaveCount(0);
    await drop(rigged);
    await inBook(page, 'Русский').click();
    await expect(page.getByRole('dialog', { name: 'Как всё было' })).toContainText('Рассказ обрывается');
  });
});
