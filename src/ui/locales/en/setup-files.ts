/** The refusals that any setup's file or link can meet. It is no namespace: each game's own words take it in. */
import { counted } from './plural';

export const fileRefusals = {
  at: (line: number, column: number) => `Line ${line}, column ${column}.`,
  field: (field: string) => `Field “${field}”.`,
  causes: {
    unreadable: 'The file can’t be read. Save it to this device and choose it again.',
    'no-version': 'The version must be given as a whole number, such as 1.',
    twice: 'It is given twice. Keep one.',
    garbled: 'Some letters can’t be read. Save the file as UTF-8, or ask for the link again.',
    'not-a-switch': 'It must be true or false, without quotes.',
    'not-text': 'It must be text in double quotes.',
  },
  syntax: {
    cut: 'The file ends too soon.',
    symbol: 'This is not a JSON value. Text goes in straight double quotes.',
    number: 'This is not a number.',
    name: 'A field’s name in double quotes is expected here.',
    value: 'A value is missing.',
    colon: 'A colon is missing.',
    comma: 'A comma is missing before this.',
    bracket: 'A closing bracket is missing.',
    quote: 'The closing quote is missing.',
    escape: 'Text can’t hold a tab, and a backslash in it must be doubled.',
    'too-deep': 'The brackets are nested too deeply.',
  },
  tooLong: (max: number) => `It is longer than ${counted(max, 'character')}.`,
};
