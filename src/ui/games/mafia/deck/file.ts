/** A deck as a file: JSON that people may edit. `docs/deck-files.md` says what is forgiven. */
import type { Deck } from '../../../../engine/mafia/deck';
import { fileStemOf, MAX_SIZE, textOf } from '../../../setup-files/json';
import { isLink } from '../../../setup-files/link';
import { FORMAT, GAME, refuse, SCHEMA_PATH, VERSION, type Reading } from './format';
import { LINK_KIND, readLink } from './link';
import { readJson } from './read';
import { written } from './tidy';

/** `site` is the app's address, which also serves the schema. Without it, `$schema` is a relative path. */
export function fileOf(deck: Deck, site = ''): string {
  const header = { $schema: site + SCHEMA_PATH, format: FORMAT, version: VERSION, game: GAME };
  return `${JSON.stringify({ ...header, ...written(deck) }, null, 2)}\n`;
}

export const fileNameOf = ({ name = '' }: Deck) => `${fileStemOf(name, GAME)}.deck.json`;

/** The lines that fence code in a chat or in Markdown. */
const FENCE = /^```\w*(?=\s)|```$/g;

/** Reads a file's text or a link, since people paste both, and save links in files. */
export function readText(raw: string): Reading {
  if (raw.length > MAX_SIZE) return refuse({ is: 'too-large', max: MAX_SIZE });
  const unmarked = raw.replace(/^\ufeff+/, '');
  const bare = unmarked.trim();
  if (bare === '') return refuse({ is: 'empty' });
  // UTF-16 without a byte order mark is decoded with a zero beside each Latin letter.
  if (/^\0?[{/]\0/.test(bare)) return refuse({ is: 'garbled' });
  // Blanks take a fence's place, so that lines and columns stay as they were.
  const text = unmarked.replace(bare, () => bare.replace(FENCE, (fence) => ' '.repeat(fence.length)));
  return isLink(text, LINK_KIND) ? readLink(text) : readJson(text);
}

export async function readFile(file: Blob): Promise<Reading> {
  const read = await textOf(file);
  if (typeof read !== 'string') return readText(read.text);
  return refuse(read === 'too-large' ? { is: read, max: MAX_SIZE } : { is: read });
}
