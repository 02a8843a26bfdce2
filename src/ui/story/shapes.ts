/** Drawings are lists of shapes, so that one layout serves both the screen's SVG and the saved picture's canvas. */
import type { Seat } from '../../engine/core';
import { letters } from '../../room/text';
import type { Ink } from './types';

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
  /** On a screen, it is drawn from start to end, or appears once such lines have been. */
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

export function shortened(name: string, most: number): string {
  const all = letters(name);
  return all.length > most ? `${all.slice(0, most - 1).join('')}…` : name;
}
