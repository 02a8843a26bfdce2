/**
 * Reads the values of a JSON tree as people type them. A valibot schema says what is wanted, so its fields, choices and
 * limits are written once. A value is taken if it can mean only one thing, and refused with its place otherwise.
 */
import type { Node } from 'jsonc-parser';
import type * as v from 'valibot';
import { cleanLine } from '../../room/wire/text';
import { propertiesOf } from './json';
import { folded, nearest } from './spelling';

export type ValueCause =
  | { is: 'twice' | 'missing' | 'blank' | 'garbled' | 'not-an-object' | 'not-a-switch' | 'not-text' | 'empty-list' }
  | { is: 'too-long' | 'too-many'; max: number }
  | { is: 'out-of-range'; min: number; max: number }
  | { is: 'unprintable'; code: number }
  | { is: 'unknown-field' | 'not-a-choice'; known: readonly string[]; near?: string | undefined };

export type Path = readonly (string | number)[];

/** A value in the file. If it is left out, `node` is undefined and `offset` is that of the object that lacks it. */
export interface Spot {
  node: Node | undefined;
  offset: number;
  /** With each known field spelled as the schema spells it. */
  path: Path;
}

/** Thrown at the first value that can't be taken. */
export class WrongValue<Cause = ValueCause> extends Error {
  constructor(
    readonly why: Cause,
    readonly spot: Spot,
  ) {
    super();
  }
}

function fail(spot: Spot, cause: ValueCause): never {
  throw new WrongValue(cause, spot);
}

export const spotOf = (node: Node, path: Path = []): Spot => ({ node, offset: node.offset, path });

/** A `null` counts as left out. */
export const isGiven = ({ node }: Spot) => node !== undefined && node.type !== 'null';

/** The parts of valibot's schemas that are read here. */
interface Rule {
  type: string;
  wrapped?: Rule;
  options?: readonly string[];
  item?: Rule;
  pipe?: readonly { type: string; requirement?: unknown }[];
}

function limitOf({ pipe }: Rule, type: string, otherwise: number): number {
  const limit = pipe?.find((step) => step.type === type)?.requirement;
  return typeof limit === 'number' ? limit : otherwise;
}

/** Each of the known fields of an object. It may have no other, and none twice in any spelling. */
export function fieldsAt<K extends string>(spot: Spot, known: readonly K[]): Record<K, Spot> {
  const { node, offset, path } = spot;
  if (node?.type !== 'object') fail(spot, { is: 'not-an-object' });
  const found = new Map<K, Spot>();
  for (const { name, key, value } of propertiesOf(node)) {
    const typed = folded(name);
    const field = known.find((one) => folded(one) === typed);
    if (!field) fail(spotOf(key, [...path, name]), { is: 'unknown-field', known, near: nearest(name, known) });
    if (found.has(field)) fail(spotOf(key, [...path, field]), { is: 'twice' });
    found.set(field, spotOf(value, [...path, field]));
  }
  const spots = known.map((field) => [field, found.get(field) ?? { node: undefined, offset, path: [...path, field] }]);
  return Object.fromEntries(spots) as Record<K, Spot>;
}

/** The items of a list. A single one needs no brackets. */
export function itemsAt(spot: Spot, max: number): Spot[] {
  const { node, path } = spot;
  if (!node || !isGiven(spot)) return [];
  const nodes = node.type === 'array' ? (node.children ?? []) : [node];
  if (nodes.length > max) fail(spot, { is: 'too-many', max });
  return nodes.map((item, at) => spotOf(item, [...path, at]));
}

/** Controls, lone surrogates, line separators, and the marks that would reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;

/** Text is never changed. One that may be empty is free text, which may also have several lines. */
function textAt(spot: Spot, rule: Rule): string {
  if (spot.node?.type !== 'string') fail(spot, { is: 'not-text' });
  const text = String(spot.node.value);
  const isLine = limitOf(rule, 'min_length', 0) > 0;
  // A decoder puts this character where it meets bytes that aren't in its encoding.
  if (text.includes('\ufffd')) fail(spot, { is: 'garbled' });
  const max = limitOf(rule, 'max_length', Infinity);
  if (text.length > max) fail(spot, { is: 'too-long', max });
  if (isLine && !cleanLine(text)) fail(spot, { is: 'blank' });
  const code = UNPRINTABLE.exec(isLine ? text : text.replace(/\r?\n/g, ''))?.[0].charCodeAt(0);
  return code === undefined ? text : fail(spot, { is: 'unprintable', code });
}

/** A number or a switch may be in quotes. */
const wordAt = ({ node }: Spot) => (node?.value === undefined ? '' : String(node.value).trim());

function read(spot: Spot, rule: Rule): unknown {
  if (rule.wrapped) return isGiven(spot) ? read(spot, rule.wrapped) : undefined;
  if (!isGiven(spot)) fail(spot, { is: 'missing' });
  const word = wordAt(spot);
  const { options: known, item } = rule;
  if (known) {
    const typed = folded(word);
    const choice = known.find((one) => folded(one) === typed);
    return choice ?? fail(spot, { is: 'not-a-choice', known, near: nearest(word, known) });
  }
  if (item) {
    const items = itemsAt(spot, limitOf(rule, 'max_length', Infinity));
    if (items.length < limitOf(rule, 'min_length', 0)) fail(spot, { is: 'empty-list' });
    return items.map((one) => read(one, item));
  }
  if (rule.type === 'boolean') {
    return /^(true|false)$/i.test(word) ? folded(word) === 'true' : fail(spot, { is: 'not-a-switch' });
  }
  if (rule.type === 'number') {
    const [min, max] = [limitOf(rule, 'min_value', 0), limitOf(rule, 'max_value', Infinity)];
    const fits = /^\d+$/.test(word) && Number(word) >= min && Number(word) <= max;
    return fits ? Number(word) : fail(spot, { is: 'out-of-range', min, max });
  }
  return textAt(spot, rule);
}

/** A text, a whole number, a switch, a choice, or a list of those. Any of them may be optional. */
export const valueAt = <S extends v.GenericSchema>(spot: Spot, schema: S) => read(spot, schema) as v.InferOutput<S>;

type Values<E extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<E, undefined>>;

/** The values of some of an object's fields, without those that are left out. */
export function valuesAt<E extends v.ObjectEntries>(spots: Record<keyof E, Spot>, schemas: E): Values<E> {
  const values = Object.entries(schemas).map(
    ([field, schema]) => [field, read(spots[field as keyof E], schema)] as const,
  );
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as Values<E>;
}
