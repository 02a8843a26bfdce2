import type { Dice } from '../../core';
import type { ActionName, Animal, ForestEvent, State } from '../state';

/** What a role does at night. Nobody can name themselves or the departed, and the departed don't act. */
export interface NightRule {
  action: ActionName;
  fromNight: number;
  canName?(target: Animal): boolean;
  /** Runs once a night, with the picks of all who hold the role. It changes the draft state that it is given. */
  resolve(picks: { actor: Animal; target: Animal }[], draft: State, dice: Dice): ForestEvent[];
}
