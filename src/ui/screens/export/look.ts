/** Gathers from the running app what the exported page needs to look like it: the game's colours and its pictures. */
import { base64 } from '@scure/base';
import pTimeout from 'p-timeout';
import type { Ink } from '../game/story';
import type { Block, SeasonDocument } from './document';
import pageCss from './page.css?raw';

const INKS: Ink[] = ['night', 'surface', 'raised', 'line', 'text', 'dim', 'accent', 'good', 'bad'];
/** A stalled network costs the page its pictures, and no more. */
const PATIENCE_MS = 10_000;

export function cssOf(theme: CSSStyleDeclaration): string {
  return `html{${INKS.map((ink) => `--${ink}:${theme.getPropertyValue(`--${ink}`)}`).join(';')}}\n${pageCss}`;
}

function picturesIn(block: Block): (string | undefined)[] {
  if (block.kind === 'post') return [block.portrait];
  if (block.kind === 'list') return block.items.map(({ picture }) => picture);
  return block.kind === 'cast' ? block.members.flatMap(({ portrait, rolePicture }) => [portrait, rolePicture]) : [];
}

async function dataAddressOf(url: string): Promise<string> {
  const response = await fetch(url);
  const type = /^image\/[\w+.-]+/.exec(response.headers.get('Content-Type') ?? '');
  if (!response.ok || !type) throw new Error(`${url} is not a picture`);
  return `data:${type[0]};base64,${base64.encode(new Uint8Array(await response.arrayBuffer()))}`;
}

/** Every picture of a season that could be fetched, as a `data:` address. All of them are the app's own files. */
export async function embedPictures({ scene, sections }: SeasonDocument) {
  const used = [scene, ...sections.flatMap(({ scene, blocks }) => [scene, ...blocks.flatMap(picturesIn)])];
  const urls = [...new Set(used)].filter((url) => url !== undefined);
  const results = await Promise.allSettled(
    urls.map(async (url) => [url, await pTimeout(dataAddressOf(url), { milliseconds: PATIENCE_MS })] as const),
  );
  const pictures = new Map(results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])));
  return { pictures, isComplete: pictures.size === urls.length };
}
