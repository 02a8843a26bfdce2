/** Drawings are lists of shapes, so that one layout serves both the screen's SVG and the saved picture's canvas. */
import type { Seat } from '../../../engine/core';
import { letters } from '../../../room/wire/text';
import { widthOf } from '../../kit/word-width';
import type { Ink } from '../game/story';

export interface Point {
  x: number;
  y: number;
}

interface Stroke {
  d: string;
  fill?: Ink;
  stroke?: Ink;
  width?: number;
  dash?: number[] | undefined;
  /** Its animation on screen: `drawn` grows from start to end, and `late` appears after those. */
  enters?: 'drawn' | 'late';
}

interface Label extends Point {
  text: string;
  size: number;
  fill: Ink;
  anchor?: 'start' | 'middle' | 'end';
}

interface Face extends Point {
  picture: string;
  radius: number;
}

export type Shape = (Stroke | Label | Face) & {
  alpha?: number;
  /** Whom a tap on it picks. */
  seat?: Seat;
};

export interface Drawing {
  height: number;
  shapes: Shape[];
}

/** Every drawing is this wide, in its own units. */
export const WIDTH = 360;

export const circle = ({ x, y }: Point, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const cross = ({ x, y }: Point, r: number) =>
  `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;

export const pill = (x: number, y: number, width: number, r: number) =>
  `M${x} ${y - r}h${width}a${r} ${r} 0 0 1 0 ${2 * r}h${-width}a${r} ${r} 0 0 1 0 ${-2 * r}z`;

/** Capitals, the broadest small letters, and East Asian signs and emoji. */
const BROAD = /^[\p{Lu}mwжмфшщыю\u2e80-\u{10ffff}]/u;

/** A name cut to the width of about `most` small letters. It keeps the number that tells it from a look-alike. */
export function shortened(name: string, most: number): string {
  const roomOf = (text: string) => letters(text).reduce((sum, letter) => sum + (BROAD.test(letter) ? 1.7 : 1), 0);
  if (roomOf(name) <= most) return name;
  const tail = `…${/\(\d+\)$/.exec(name)?.[0] ?? ''}`;
  const kept = letters(name);
  while (kept.length > 1 && roomOf(kept.join('') + tail) > most) kept.pop();
  return kept.join('') + tail;
}

/** A name in the room of `most` small letters. One that nearly fits is drawn a little smaller, and stays whole. */
export function fitted(name: string, most: number, size: number): { text: string; size: number } {
  const scale = Math.min(1, (most * widthOf('a')) / widthOf(name));
  return scale >= 0.85 ? { text: name, size: size * scale } : { text: shortened(name, most), size };
}
