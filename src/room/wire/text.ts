/** Cleans names and lines of talk, and tells apart names that look alike. */
import { LIMITS } from './limits';

/** Controls, lone surrogates, and the marks that would reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/**
 * Spaces, formatting marks, and the characters that fonts draw as nothing, such as blank Braille and the object
 * placeholder.
 */
const BLANK =
  /[\s\p{Cf}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
/**
 * A character that is visible by itself. An accent needs a letter under it, and few fonts draw a private-use character.
 */
const STANDS_ALONE = /[^\p{M}\p{Co}]/u;

/** One line of plain text; empty if nothing in it can be seen. */
export function cleanLine(text: string): string {
  const line = text.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim();
  return STANDS_ALONE.test(line.replace(BLANK, '')) ? line : '';
}

/** Plain text in lines, with one empty line at most between paragraphs; empty if nothing in it can be seen. */
export function cleanPost(text: string): string {
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/).map(cleanLine);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** In these ranges every character is one letter, so the segmenter and its tables need not be loaded. */
const PLAIN = /^[ -~\u0400-\u045f]*$/;
/**
 * A fallback for Firefox before 125, which has no segmenter: a flag, or a character with its accents, skin tone and
 * joined emoji.
 */
const ROUGH_LETTER =
  /\p{Regional_Indicator}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u1160-\u11ff\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?|\u200c)*/gsu;
let segmenter: Intl.Segmenter | undefined;

/**
 * Splits text into graphemes, which are what a person would count as letters. Browsers differ on rare scripts and new
 * emoji.
 */
export function letters(text: string): string[] {
  if (PLAIN.test(text)) return [...text];
  if (!('Segmenter' in Intl)) return text.match(ROUGH_LETTER) ?? [];
  return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);
}

/** Checks a name that was typed on this device. For one from another device, see `isAdmissibleName`. */
export function nameProblem(name: string): 'empty-name' | 'long-name' | null {
  if (!cleanLine(name)) return 'empty-name';
  return name.length > LIMITS.nameLength || letters(name).length > LIMITS.nameLetters ? 'long-name' : null;
}

/** The commonest controls, spaces, accents and invisible marks. */
const SURELY_BLANK =
  // eslint-disable-next-line no-control-regex, no-misleading-character-class -- each is meant by itself
  /^[\x00-\x20\x7f-\xa0\xad\u0300-\u036f\u2000-\u200f\u2028-\u202f\u205f-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff]*$/;
/** No version of Unicode joins two of these into one letter. */
const SURE_LETTER = /[!-~\u0400-\u045f]/g;

/**
 * Whether a name from another device is accepted. All devices must agree, so this uses fixed ranges and none of the
 * browser's Unicode tables. It refuses only what `nameProblem` refuses in every browser and every released version, and
 * `shownName` makes the rest fit to show.
 */
export const isAdmissibleName = (name: string) =>
  !SURELY_BLANK.test(name) && (name.match(SURE_LETTER)?.length ?? 0) <= LIMITS.nameLetters;

/** A name as a roster holds it. It is never empty, which would mark a seat that nobody plays. */
export const cleanName = (name: string) => cleanLine(name) || '?';

/** A name cut to the allowed length. */
export function shownName(raw: string): string {
  const name = cleanName(raw);
  if (name.length <= LIMITS.nameLetters) return name;
  const all = letters(name);
  return all.length > LIMITS.nameLetters ? `${all.slice(0, LIMITS.nameLetters).join('')}…` : name;
}

/** Each Latin letter, with the lower-case Cyrillic, Greek and other characters that look like it in either case. */
const LOOK_ALIKES = {
  a: 'аα',
  b: 'вβь',
  c: 'сϲ',
  d: 'ԁ',
  e: 'еε',
  h: 'нηһ',
  j: 'ј',
  k: 'кκ',
  l: 'iіιı1|ӏ',
  m: 'мμ',
  n: 'νп',
  o: 'оο0',
  p: 'рρ',
  s: 'ѕ',
  t: 'тτ',
  x: 'хχ',
  y: 'уυ',
  z: 'ζ',
  '3': 'з',
};
const STANDS_FOR = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => [...others].map((other) => [other, latin] as const)),
);

/** A normal form that is equal for names which a person could mistake for each other. */
function skeleton(name: string): string {
  const bare = name
    .normalize('NFKD')
    .replace(BLANK, '')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
  return [...bare].map((letter) => STANDS_FOR.get(letter) ?? letter).join('');
}

export const lookAlike = (one: string, other: string) => skeleton(one) === skeleton(other);

/** Names as they are shown: each one that looks like an earlier one gets a number. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((raw) => {
    const name = shownName(raw);
    let shown = name;
    for (let copy = 2; taken.has(skeleton(shown)); copy++) shown = `${name} (${copy})`;
    taken.add(skeleton(shown));
    return shown;
  });
}

type People = readonly { name: string; nameRank?: number | undefined }[];

/** Every view asks for the names again, and a list of members or seats is never changed in place. */
const namesOfLists = new WeakMap<People, string[]>();

/** What people are called on screen. Of names that look alike, the one taken first gets no number. */
export function shownNames(people: People): string[] {
  const names = namesOfLists.get(people) ?? namesByRank(people);
  namesOfLists.set(people, names);
  return names;
}

const mastersNames = new WeakMap<People, string>();

/** What a table's game master is called on screen: with a number, if a player's name looks like theirs. */
export function mastersName(seats: People, name: string): string {
  const shown = mastersNames.get(seats) ?? distinctNames([...shownNames(seats), name]).at(-1) ?? '?';
  mastersNames.set(seats, shown);
  return shown;
}

function namesByRank(people: People): string[] {
  const byRank = people.toSorted((a, b) => (a.nameRank ?? 0) - (b.nameRank ?? 0));
  const names = distinctNames(byRank.map(({ name }) => name));
  return people.map((person) => names[byRank.indexOf(person)] ?? '?');
}
