/** JSON as people save and edit it: in UTF-8 or UTF-16, with comments, trailing commas, no-break spaces and `True`. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parseTree, printParseErrorCode, visit, type Node, type ParseErrorCode } from 'jsonc-parser';

/** For a file in bytes, and for pasted text in characters. */
export const MAX_SIZE = 100_000;
/** No setup has half as many levels. The parser recurses, so far deeper text must not reach it. */
export const MAX_DEPTH = 16;
const LENIENT = { allowTrailingComma: true };

export type SyntaxFault =
  | 'cut'
  | 'symbol'
  | 'number'
  | 'name'
  | 'value'
  | 'colon'
  | 'comma'
  | 'bracket'
  | 'trailing'
  | 'quote'
  | 'escape'
  | 'too-deep';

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

/** Lines and columns count from 1. */
export interface Place {
  line: number;
  column: number;
}

export function placeIn(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** `not-json`: the text doesn't even begin with a bracket. */
export type Parsed = { tree: Node } | { fault: SyntaxFault; offset: number } | 'not-json';

/** Thrown to stop the parser, which would otherwise try to go on past a fault. */
class Stop extends Error {
  constructor(readonly result: Parsed) {
    super();
  }
}

/** A comment or a string, which is left as it is; a keyword in any letter case; or a space that JSON may not know. */
const MENDABLE = /(\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\r\n]|\\.)*"?)|\b(true|false|null)\b|[^\S\r\n]|\u200b/gi;

/** The tree of a text, or its first fault. Offsets are those of the text as it was given. */
export function parseJson(given: string): Parsed {
  // Messengers and web pages indent with no-break spaces.
  const text = given.replace(MENDABLE, (_, kept?: string, keyword?: string) => kept ?? keyword?.toLowerCase() ?? ' ');
  let [depth, hasBegun] = [0, false];
  function stop(offset: number, fault: SyntaxFault): never {
    throw new Stop(hasBegun ? { fault, offset } : 'not-json');
  }
  function enter(offset: number) {
    hasBegun = true;
    if (++depth > MAX_DEPTH) stop(offset, 'too-deep');
  }
  const leave = () => void depth--;
  const onError = (error: ParseErrorCode, offset: number) =>
    stop(offset, offset >= text.trimEnd().length ? 'cut' : (FAULTS[printParseErrorCode(error)] ?? 'symbol'));

  try {
    const nesting = { onObjectBegin: enter, onObjectEnd: leave, onArrayBegin: enter, onArrayEnd: leave };
    visit(text, { ...nesting, onError }, LENIENT);
  } catch (error) {
    if (error instanceof Stop) return error.result;
    throw error;
  }
  const tree = parseTree(text, [], LENIENT);
  return tree ? { tree } : 'not-json';
}

export interface Property {
  name: string;
  key: Node;
  value: Node;
}

/** An object's fields in the file's order, with any that it names twice. */
export const propertiesOf = (object: Node): Property[] =>
  (object.type === 'object' ? (object.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? { name: String(key.value), key, value } : [],
  );

/** A file's text. It is UTF-8, unless a byte order mark says UTF-16. */
export async function textOf(file: Blob): Promise<{ text: string } | 'too-large' | 'unreadable'> {
  if (file.size > MAX_SIZE) return 'too-large';
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? { text: legacyHookDecode(bytes) } : 'unreadable';
}

/** Only letters and digits, which every system allows in a file's name. */
export const fileStemOf = (name: string, otherwise: string) =>
  name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? otherwise;
