import type { Dice } from '../../core';
import type { ActionName, Departure, Effect, Notice } from '../names';
import type { Animal } from '../state';

/** One animal's choice for the night. Both are part of the next state, so a power may change them. */
export interface Naming {
  actor: Animal;
  target: Animal;
}

/** What a power can do besides changing an animal. */
export interface Night {
  dice: Dice;
  tell(animal: Animal, notice: Notice): void;
  /** Takes an animal out of the game, and announces it at dawn. */
  remove(animal: Animal, how: Departure): void;
}

/** What a role does at night. The engine sees to it that nobody names themselves or the departed, and that the departed don't act. */
export type Power = {
  action: ActionName;
  fromNight: number;
  canName?(target: Animal): boolean;
} & (
  | { /** Runs for each animal that used the power. */ resolve(naming: Naming, night: Night): Effect | null }
  | { /** Runs once, for all who used it. */ resolveTogether(namings: Naming[], night: Night): void }
);

export interface Card {
  maxInDeck: number;
  /** Animals of one faction know each other, and have a private channel. */
  faction?: string;
  power: Power;
}
