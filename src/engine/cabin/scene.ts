import type { Dice, Seat } from '../core';
import type { Character, State } from './state';
import type { CabinEvent, News, Notice, Secret } from './types';

/** A phase while it resolves. Effects change its draft state and add to its events. */
export interface Scene {
  state: State;
  dice: Dice;
  events: CabinEvent[];
}

export function tell(scene: Scene, { seat }: Character, notice: Notice): void {
  scene.events.push({ to: seat, notice });
}

export function announce(scene: Scene, news: News): void {
  scene.events.push({ to: 'all', news });
}

export function record(scene: Scene, secret: Secret): void {
  scene.events.push({ to: 'nobody', secret });
}

export const seatOf = (character: Character | null): Seat | null => character?.seat ?? null;
