/** Rough widths of the app's bold letters, in em. Each errs on the wide side. */
const WIDTHS: [letters: RegExp, width: number][] = [
  [/\p{M}/u, 0],
  [/[ijlI.,'’ ]/, 0.31],
  [/[frt-]/, 0.44],
  [/[WЖШЩЮ]|[^\0-\u052f]/u, 1.15],
  [/[mwMжшщюфМФЫ]/, 0.92],
  [/[\p{Lu}мы]/u, 0.76],
];
const USUAL_WIDTH = 0.6;
/** A double name up to this long, such as Анна-Мария, is kept on one line. A longer one may break at its hyphen. */
const ONE_LINE_LETTERS = 12;

/** A guess at a text's width in em, made without a layout. */
export const widthOf = (text: string) =>
  [...text].reduce((sum, letter) => sum + (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? USUAL_WIDTH), 0);

/** How wide a line must be, in em, for no word of this name to break. */
export function widestWord(name: string): number {
  const words = name.split(' ').flatMap((word) => (word.length > ONE_LINE_LETTERS ? word.split(/(?<=-)/) : word));
  return Math.max(1, ...words.map(widthOf));
}

const DOUBLE_NAME = new RegExp(
  String.raw`(?<![\p{L}-])(?![\p{L}-]{${ONE_LINE_LETTERS + 1}})(\p{Lu}\p{L}*-\p{L}+)`,
  'u',
);

/** Every second part is a double name that is short enough to be kept on one line. */
export const splitAtDoubleNames = (text: string) => text.split(DOUBLE_NAME);
