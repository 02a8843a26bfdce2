import type { Node } from 'jsonc-parser';
import type { Seat } from '../../engine/core';
import type { Field } from '../../engine/core/scenario';
import { BrokenFile, placeIn, type Source } from './document';
import { MAX_SEATS } from './limits';

const MAX_QUOTE_LENGTH = 80;
const shorten = (text: string) => (text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);
export const quote = (text: string) => JSON.stringify(shorten(text));

const choices = (values: readonly string[]) => values.map(quote).join(', ');

/** A value in the file, with its path in words for messages, such as: scenario 2, phase 3, move 1, "on". */
export class JsonField implements Field {
  constructor(
    private readonly source: Source,
    private readonly node: Node | undefined,
    private readonly path: readonly string[] = [],
    /** Where messages point. For a missing field, it is the offset of the object that lacks it. */
    private readonly offset = node?.offset ?? 0,
  ) {}

  /** Present, and not null. */
  get given(): boolean {
    return this.node !== undefined && this.node.type !== 'null';
  }

  get present(): boolean {
    return this.node !== undefined;
  }

  get type(): Node['type'] | undefined {
    return this.node?.type;
  }

  /** The same value, with `words` in place of the last `steps` parts of its path. */
  called(words: string, steps = 1): JsonField {
    return new JsonField(this.source, this.node, [...this.path.slice(0, -steps), words], this.offset);
  }

  remark(cause: string): string {
    return [placeIn(this.source, this.offset), this.path.join(', '), cause].filter(Boolean).join(': ');
  }

  /** The value as it is written in the file. */
  get json(): string {
    return this.source.text.slice(this.offset, this.offset + (this.node?.length ?? 0));
  }

  /** Breaks the file at a place inside this value. */
  failWithin(offset: number, cause: string): never {
    return new JsonField(this.source, this.node, this.path, this.offset + offset).fail(cause);
  }

  fail(cause: string): never {
    throw new BrokenFile(this.remark(cause));
  }

  expected(what: string): never {
    if (!this.node) return this.fail(`is missing; expected ${what}`);
    const { type, offset, length } = this.node;
    const literal = type === 'string' ? quote(this.text()) : shorten(this.source.text.slice(offset, offset + length));
    return this.fail(
      `expected ${what}, found ${type === 'object' ? 'an object' : type === 'array' ? 'a list' : literal}`,
    );
  }

  entries(): [key: JsonField, value: JsonField][] {
    if (!this.given) return [];
    if (this.node?.type !== 'object') return this.expected('an object');
    const nodes = this.node.children ?? [];
    if (nodes.length > MAX_SEATS) this.fail(`holds at most ${MAX_SEATS} names, found ${nodes.length}`);
    const seen = new Set<string>();
    return nodes.map(({ children: [keyNode, valueNode] = [] }) => {
      const key = new JsonField(this.source, keyNode, this.path);
      const name = key.text();
      if (seen.has(name)) key.fail(`${quote(name)} appears twice`);
      seen.add(name);
      return [key, new JsonField(this.source, valueNode, [...this.path, quote(name)])];
    });
  }

  get(name: string): JsonField {
    const [, value] = this.entries().find(([key]) => key.is(name)) ?? [];
    return value ?? new JsonField(this.source, undefined, [...this.path, quote(name)], this.offset);
  }

  fields<K extends string>(names: readonly K[], noun = 'field'): Record<K, JsonField> {
    for (const [key] of this.entries()) key.oneOf(names, noun);
    return Object.fromEntries(names.map((name) => [name, this.get(name)])) as Record<K, JsonField>;
  }

  items(max = Infinity): JsonField[] {
    if (!this.given) return [];
    if (this.node?.type !== 'array') return this.expected('a list');
    const nodes = this.node.children ?? [];
    if (nodes.length > max) this.fail(`holds at most ${max}, found ${nodes.length}`);
    return nodes.map((node, i) => new JsonField(this.source, node, [...this.path, `item ${i + 1}`]));
  }

  is(text: string): boolean {
    return this.node?.type === 'string' && this.text() === text;
  }

  text(what = 'text'): string {
    return this.node?.type === 'string' ? String(this.node.value) : this.expected(what);
  }

  shortText(maxLength: number, noun: string): string {
    const text = this.text();
    if (text.length > maxLength) this.fail(`a ${noun} has at most ${maxLength} characters, found ${text.length}`);
    return text;
  }

  oneOf<T extends string>(values: readonly T[], noun: string): T {
    const value = values.find((candidate) => this.is(candidate));
    if (value !== undefined) return value;
    const text = this.text(`one of ${choices(values)}`);
    return this.fail(`unknown ${noun} ${quote(text)}; expected one of ${choices(values)}`);
  }

  number(): number {
    return this.node?.type === 'number' ? Number(this.node.value) : this.expected('a number');
  }

  integer(min: number, max: number): number {
    const value = this.type === 'number' ? this.number() : NaN;
    const fits = Number.isInteger(value) && value >= min && value <= max;
    return fits ? value : this.expected(`a whole number from ${min} to ${max}`);
  }

  boolean(fallback: boolean): boolean {
    if (!this.given) return fallback;
    return this.node?.type === 'boolean' ? Boolean(this.node.value) : this.expected('true or false');
  }

  seat(names: readonly string[]): Seat {
    return names.indexOf(this.oneOf(names, 'name'));
  }

  seats(names: readonly string[], max?: number): Seat[] {
    const seats: Seat[] = [];
    for (const item of this.items(max)) {
      if (seats.includes(item.seat(names))) item.fail(`${quote(item.text())} appears twice`);
      seats.push(item.seat(names));
    }
    return seats;
  }
}
