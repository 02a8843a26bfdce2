/** A season as a file: JSON that people may edit, with comments and trailing commas allowed. */
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { SEASON_LIMITS, seasonOf, type Setup } from '../../../../engine/cabin';
import {
  fileStemOf,
  MAX_SIZE,
  parseJson,
  placeIn,
  propertiesOf,
  textOf,
  type Property,
} from '../../../setup-files/json';
import { isLink } from '../../../setup-files/link';
import { tidy } from './edit';
import { readFields, refuse, VERSION, type Reading } from './fields';
import { LINK_KIND, readLink } from './link';

const FORMAT = 'nightwood-season';

/** Every field is spelled out for whoever edits the file, except those that a preset fits to the table. */
export function fileOf(setup: Setup): string {
  const { name, preset, roles, ...rules } = seasonOf(tidy(setup), SEASON_LIMITS.players.min);
  const fields = Object.entries(rules).filter(([field]) => !preset || field in setup);
  const header = { format: FORMAT, version: VERSION, game: 'cabin' };
  return `${JSON.stringify({ ...header, name, ...(preset && { preset }), ...Object.fromEntries(fields), roles }, null, 2)}\n`;
}

export const fileNameOf = ({ name = '' }: Setup) => `${fileStemOf(name, 'cabin')}.season.json`;

/** The first field that an object names for the second time. */
function repeatIn(node: Node): Property | undefined {
  if (node.type === 'array') return node.children?.map(repeatIn).find(Boolean);
  const seen = new Set<string>();
  for (const property of propertiesOf(node)) {
    const repeat = seen.has(property.name) ? property : repeatIn(property.value);
    if (repeat) return repeat;
    seen.add(property.name);
  }
  return undefined;
}

function readTree(tree: Node): Reading {
  if (tree.type !== 'object') return refuse({ is: 'not-a-season' });
  const { format, game = 'cabin', ...fields } = getNodeValue(tree) as Record<string, unknown>;
  if (format !== FORMAT) return refuse({ is: 'not-a-season' }, ['format']);
  return game === 'cabin' ? readFields(fields) : refuse({ is: 'other-game' }, ['game']);
}

function readJson(text: string): Reading {
  const parsed = parseJson(text);
  if (parsed === 'not-json') return refuse({ is: 'not-a-season' });
  if ('fault' in parsed)
    return { refusal: { cause: { is: 'syntax', fault: parsed.fault }, at: placeIn(text, parsed.offset) } };
  const { tree } = parsed;
  const repeat = repeatIn(tree);
  if (repeat) return { refusal: { cause: { is: 'twice' }, path: [repeat.name], at: placeIn(text, repeat.key.offset) } };
  const reading = readTree(tree);
  if ('setup' in reading) return reading;
  const { refusal } = reading;
  const value = refusal.path && findNodeAtLocation(tree, refusal.path);
  const blamed = refusal.cause.is === 'unknown-field' ? value?.parent : value;
  return blamed ? { refusal: { ...refusal, at: placeIn(text, blamed.offset) } } : reading;
}

/** Reads a file's text or a link, since people paste both, and save links in files. */
export function readText(raw: string): Reading {
  if (raw.length > MAX_SIZE) return refuse({ is: 'too-large', max: MAX_SIZE });
  // A season's name gets plain spaces too.
  const text = raw.replace(/^\ufeff+/, '').replaceAll('\u00a0', ' ');
  if (text.trim() === '') return refuse({ is: 'empty' });
  return isLink(text, LINK_KIND) ? readLink(text) : readJson(text);
}

export async function readFile(file: Blob): Promise<Reading> {
  const read = await textOf(file);
  if (typeof read !== 'string') return readText(read.text);
  return refuse(read === 'too-large' ? { is: read, max: MAX_SIZE } : { is: read });
}
