/** Parses JSON into a tree that keeps each value's position and the order of keys, which JSON.parse doesn't. */
import { parseTree, printParseErrorCode, visit, type Node, type ParseErrorCode } from 'jsonc-parser';
import { MAX_DEPTH, MAX_VALUES, withCommas } from './limits';

/** A fault in the user's file. Its message names the place and the cause. */
export class BrokenFile extends Error {}

export interface Source {
  file: string;
  text: string;
  /** The offset at which each line starts. It is worked out when a place is first named. */
  lineStarts?: number[];
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (const lineEnd of text.matchAll(/\r\n|\r|\n/g)) starts.push(lineEnd.index + lineEnd[0].length);
  return starts;
}

/** FILE:LINE:COLUMN. It is a binary search, since a file may earn a warning on every line. */
export function placeIn(source: Source, offset: number): string {
  const starts = (source.lineStarts ??= lineStartsOf(source.text));
  let [line, after] = [0, starts.length];
  while (after - line > 1) {
    const middle = (line + after) >> 1;
    if ((starts[middle] ?? 0) <= offset) line = middle;
    else after = middle;
  }
  return `${source.file}:${line + 1}:${offset - (starts[line] ?? 0) + 1}`;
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

/** Stops at the first fault or limit, before any memory is spent on a tree. */
function checkJson(source: Source): void {
  let [depth, values] = [0, 0];
  function fail(offset: number, cause: string): never {
    throw new BrokenFile(`${placeIn(source, offset)}: ${cause}`);
  }
  function count(offset: number) {
    if (++values > MAX_VALUES) fail(offset, `the file holds more than ${withCommas(MAX_VALUES)} JSON values; split it`);
  }
  function enter(offset: number) {
    count(offset);
    if (++depth > MAX_DEPTH) fail(offset, `the JSON is nested too deeply: more than ${MAX_DEPTH} levels`);
  }
  const leave = () => void depth--;
  function onError(error: ParseErrorCode, offset: number) {
    const cutOff = offset >= source.text.trimEnd().length;
    const cause = cutOff ? 'the file ends too soon' : SYNTAX_ERRORS[printParseErrorCode(error)];
    fail(offset, `not valid JSON: ${cause ?? 'it cannot be read from here on'}`);
  }
  const nesting = { onObjectBegin: enter, onObjectEnd: leave, onArrayBegin: enter, onArrayEnd: leave };
  visit(source.text, { ...nesting, onLiteralValue: (_, offset) => count(offset), onError }, { disallowComments: true });
}

export function parse(source: Source): Node {
  if (source.text.trim() !== '') checkJson(source);
  const tree = parseTree(source.text);
  if (!tree) throw new BrokenFile(`${source.file}: the file is empty`);
  return tree;
}
