/** A season as a file: JSON that people may edit, with comments and trailing commas allowed. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseErrorCode,
} from 'jsonc-parser';
import { SEASON_LIMITS, seasonOf, type Setup } from '../../../../engine/cabin';
import { tidy } from './edit';
import { MAX_SIZE, readFields, refuse, VERSION, type Reading, type Refusal, type SyntaxFault } from './fields';
import { holdsLink, readLink } from './link';

const FORMAT = 'nightwood-season';
/** A season has two levels. The parser recurses, so far deeper text must not reach it. */
const MAX_DEPTH = 16;
const LENIENT = { allowTrailingComma: true };

/** Every field is spelled out for whoever edits the file, except those that a preset fits to the table. */
export function fileOf(setup: Setup): string {
  const { name, preset, roles, ...rules } = seasonOf(tidy(setup), SEASON_LIMITS.players.min);
  const fields = Object.entries(rules).filter(([field]) => !preset || field in setup);
  const header = { format: FORMAT, version: VERSION, game: 'cabin' };
  return `${JSON.stringify({ ...header, name, ...(preset && { preset }), ...Object.fromEntries(fields), roles }, null, 2)}\n`;
}

/** Only letters and digits, which every system allows in a file's name. */
export const fileNameOf = ({ name = '' }: Setup) =>
  `${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'cabin'}.season.json`;

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, SyntaxFault>> = {
  InvalidNumberFormat: 'number',
  UnexpectedEndOfNumber: 'number',
  PropertyNameExpected: 'name',
  ValueExpected: 'value',
  ColonExpected: 'colon',
  CommaExpected: 'comma',
  CloseBraceExpected: 'bracket',
  CloseBracketExpected: 'bracket',
  EndOfFileExpected: 'trailing',
  UnexpectedEndOfComment: 'cut',
  UnexpectedEndOfString: 'quote',
  InvalidUnicode: 'escape',
  InvalidEscapeCharacter: 'escape',
  InvalidCharacter: 'escape',
};

function placeIn(text: string, offset: number): NonNullable<Refusal['at']> {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Thrown to stop the parser, which would otherwise try to go on past a fault. */
class Stop extends Error {
  constructor(readonly refusal: Refusal) {
    super();
  }
}

/** The first thing that keeps this text from being one JSON object with each field named once. */
function syntaxRefusal(text: string): Refusal | null {
  /** The fields seen so far in each object or list that is open. */
  const open: Set<string>[] = [];
  let hasBegun = false;
  function stop(offset: number, fault: SyntaxFault): never {
    if (!hasBegun) throw new Stop({ cause: { is: 'not-a-season' } });
    throw new Stop({ cause: { is: 'syntax', fault }, at: placeIn(text, offset) });
  }
  function enter(offset: number) {
    hasBegun = true;
    if (open.push(new Set()) > MAX_DEPTH) stop(offset, 'too-deep');
  }
  const leave = () => void open.pop();
  function onObjectProperty(field: string, offset: number) {
    if (open.at(-1)?.has(field)) throw new Stop({ cause: { is: 'twice' }, path: [field], at: placeIn(text, offset) });
    open.at(-1)?.add(field);
  }
  const onError = (error: ParseErrorCode, offset: number) =>
    stop(offset, offset >= text.trimEnd().length ? 'cut' : (FAULTS[printParseErrorCode(error)] ?? 'symbol'));

  try {
    const nesting = { onObjectBegin: enter, onObjectEnd: leave, onArrayBegin: enter, onArrayEnd: leave };
    visit(text, { ...nesting, onObjectProperty, onError }, LENIENT);
    return null;
  } catch (error) {
    if (error instanceof Stop) return error.refusal;
    throw error;
  }
}

function readTree(tree: Node | undefined): Reading {
  if (tree?.type !== 'object') return refuse({ is: 'not-a-season' });
  const { format, game = 'cabin', ...fields } = getNodeValue(tree) as Record<string, unknown>;
  if (format !== FORMAT) return refuse({ is: 'not-a-season' }, ['format']);
  return game === 'cabin' ? readFields(fields) : refuse({ is: 'other-game' }, ['game']);
}

function readJson(text: string): Reading {
  const broken = syntaxRefusal(text);
  if (broken) return { refusal: broken };
  const tree = parseTree(text, [], LENIENT);
  const reading = readTree(tree);
  if ('setup' in reading) return reading;
  const { refusal } = reading;
  const value = tree && refusal.path && findNodeAtLocation(tree, refusal.path);
  const blamed = refusal.cause.is === 'unknown-field' ? value?.parent : value;
  return blamed ? { refusal: { ...refusal, at: placeIn(text, blamed.offset) } } : reading;
}

/** Reads a file's text or a link, since people paste both, and save links in files. */
export function readText(raw: string): Reading {
  if (raw.length > MAX_SIZE) return refuse({ is: 'too-large', max: MAX_SIZE });
  // Messengers and web pages indent with no-break spaces.
  const text = raw.replace(/^\ufeff+/, '').replaceAll('\u00a0', ' ');
  if (text.trim() === '') return refuse({ is: 'empty' });
  return !/^\s*[{/]/.test(text) && holdsLink(text) ? readLink(text) : readJson(text);
}

/** The file is UTF-8, unless a byte order mark says UTF-16. */
export async function readFile(file: Blob): Promise<Reading> {
  if (file.size > MAX_SIZE) return refuse({ is: 'too-large', max: MAX_SIZE });
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? readText(legacyHookDecode(bytes)) : refuse({ is: 'unreadable' });
}
