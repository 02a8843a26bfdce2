import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, runnerImport, type HtmlTagDescriptor, type Plugin, type Rolldown } from 'vite';
import type * as english from '../src/ui/locales/en/notices';
import { FILE_LIST_ID, languageOfFile, LOCALES_FOLDER } from '../src/ui/locales/storage';

const SOURCE = 'src/ui/locales';

export const languageOfModule = (id: string) => normalizePath(id).match(`/${SOURCE}/([^/]+)/`)?.[1];

/** A chunk that holds nothing but one language's words goes to that language's folder. */
function chunkFileNames({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const [code, ...others] = new Set(moduleIds.map(languageOfModule));
  return `${code && others.length === 0 ? `${LOCALES_FOLDER}/${code}` : 'assets'}/[name]-[hash].js`;
}

function fileList(bundle: Rolldown.OutputBundle): HtmlTagDescriptor {
  const files: Record<string, string[]> = {};
  for (const file of Object.keys(bundle)) {
    const code = languageOfFile(file);
    if (code) (files[code] ??= []).push(file);
  }
  const attrs = { type: 'application/json', id: FILE_LIST_ID };
  return { tag: 'script', attrs, children: JSON.stringify(files), injectTo: 'body' };
}

/** Every language's notices, English first. */
function readNotices(root: string) {
  const folders = readdirSync(join(root, SOURCE), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return Promise.all(
    [...new Set(['en', ...folders.map(({ name }) => name)])].map(async (code) => {
      const { module } = await runnerImport<typeof english>(join(root, SOURCE, code, 'notices.ts'));
      return { code, ...module.notices };
    }),
  );
}

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Gives each language a folder in the build, lists its files in the page, and writes the page's own notices. */
export function locales(): Plugin {
  let root = '';
  return {
    name: 'locales',
    config: () => ({ build: { rolldownOptions: { output: { chunkFileNames } } } }),
    configResolved: (config) => void (root = config.root),
    async transformIndexHtml(html, { bundle }) {
      const notices = await readNotices(root);
      const tooOld = notices.map(({ code, tooOld, tooOldHint }, index) => {
        const heading = index === 0 ? 'h1' : 'h2';
        return `<${heading} lang="${code}">${escaped(tooOld)}</${heading}><p lang="${code}" class="dim">${escaped(tooOldHint)}</p>`;
      });
      return {
        html: html
          .replace('<!-- notices: noScript -->', notices.map(({ noScript }) => escaped(noScript)).join(' '))
          .replace('<!-- notices: tooOld -->', tooOld.join('')),
        tags: bundle ? [fileList(bundle)] : [],
      };
    },
  };
}
