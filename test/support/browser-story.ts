// What a person does with a game's story, in English.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';

export const book = (page: Page) => page.getByRole('dialog', { name: 'What really happened' });
export const inBook = (page: Page, name: string | RegExp) => book(page).getByRole('button', { name });

/** Taps a button, and gives the file that it downloads. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return {
    name: file.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: await readFile(await file.path()),
  };
}

/** A PNG's size, and how many colours each quarter of its height has: one where nothing was drawn. */
export const lookAt = (page: Page, png: Buffer) =>
  page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const band = Math.floor(height / 4);
    const colours = [0, 1, 2, 3].map(
      (i) => new Set(new Uint32Array(pen.getImageData(0, i * band, width, band).data.buffer)).size,
    );
    return { width, fewestColours: Math.min(...colours) };
  }, png.toString('base64'));
