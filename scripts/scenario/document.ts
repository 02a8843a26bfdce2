/** From bytes to a JSON tree that remembers where each value stood, and the order of keys, which JSON.parse doesn't. */
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';

/** A fault in the user's file. Its message names the place and the cause. */
export class BrokenFile extends Error {}

export interface Source {
  file: string;
  text: string;
}

function encodingOf([first, second]: Uint8Array): string {
  // JSON starts with an ASCII character, so even without a byte order mark a zero byte gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

export function decode(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new BrokenFile(`${file}: this is not UTF-8 or UTF-16 text; save it as UTF-8`);
  }
}

export function placeIn({ file, text }: Source, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not a JSON value (text goes in straight double quotes)',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'expected a field name in double quotes (is there a comma too many?)',
  ValueExpected: 'expected a value (is there a comma too many?)',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  EndOfFileExpected: 'expected the end of the file (several scenarios go in one list)',
  InvalidCommentToken: 'comments are not allowed',
  UnexpectedEndOfString: 'the closing quote is missing',
  UnexpectedEndOfNumber: 'this number is cut off',
  InvalidUnicode: 'a \\u escape needs four hex digits',
  InvalidEscapeCharacter: 'a backslash must be doubled',
  InvalidCharacter: 'text holds a tab or another control character',
};

function treeOf({ file, text }: Source, errors: ParseError[]): Node | undefined {
  try {
    return parseTree(text, errors, { disallowComments: true });
  } catch (error) {
    throw error instanceof RangeError ? new BrokenFile(`${file}: the JSON is nested too deeply`) : error;
  }
}

export function parse(source: Source): Node {
  if (source.text.trim() === '') throw new BrokenFile(`${source.file}: the file is empty`);
  const errors: ParseError[] = [];
  const tree = treeOf(source, errors);
  const [first] = errors;
  if (tree && !first) return tree;

  const offset = first?.offset ?? 0;
  const cutOff = offset >= source.text.trimEnd().length;
  const cause = cutOff ? 'the file ends too soon' : first && SYNTAX_ERRORS[printParseErrorCode(first.error)];
  throw new BrokenFile(`${placeIn(source, offset)}: not valid JSON: ${cause ?? 'it cannot be read from here on'}`);
}
