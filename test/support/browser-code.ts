import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { languageOfFile } from '../../src/ui/locales/storage';
import { expect, type TestSite } from './browser';

/** The scripts and style sheets that a page can need in one language. Workers' scripts are not among them. */
export const codeFiles = ({ folder }: TestSite, language = 'en') =>
  readdirSync(join(folder, 'assets'), { recursive: true })
    .map((file) => `assets/${file}`)
    .filter((file) => /\.(js|css)$/.test(file) && !file.includes('-worker-'))
    .filter((file) => (languageOfFile(file) ?? language) === language);

/** Waits until an English page has fetched all of the app by itself. */
export async function untilAllFetched(page: Page, site: TestSite) {
  const missing = (files) =>
    files.filter((file) => performance.getEntriesByName(new URL(file, location.href).href).length === 0);
  await expect.poll(() => page.evaluate(missing, codeFiles(site))).toEqual([]);
}
