import type { Action, Declaration, Seat } from '../core';
import type { DayAction, Finding, Haunting, Place, Store } from './names';
import { tell, type Scene } from './scene';
import type { Character } from './state';

/** An action and its target. */
export interface Aim {
  do: DayAction;
  target: Character | null;
}

/** One character's action for the day. */
export interface Act extends Aim {
  actor: Character;
  /** What was declared, or given for silence, before anything changed it. */
  intent: Aim | null;
  /** The declaration, if one stands. */
  move: Action | null;
  changed: 'kind' | 'target' | null;
  blocked: boolean;
  /** Where it took the actor. Null until it is under way; after that nothing can stop it. */
  went: Place | null;
}

/** A roll of the poltergeist that a scenario fixes. Whatever it leaves out is drawn. */
export interface FixedRoll {
  on: Store | Seat;
  effect?: Haunting;
  do?: DayAction;
  to?: Seat;
}

/** A day while it resolves: the scene, and what its earlier steps leave for the later ones. */
export interface Day extends Scene {
  queue: readonly Declaration[];
  fixedRoll: FixedRoll | undefined;
  /** At most one for each character. */
  acts: Act[];
  /** Those who know that their declaration stood: it was not marked "tried before". */
  confident: Character[];
  lured: Character[];
  /** The guards who have taken their posts. */
  guards: Act[];
  rescued: Character[];
  traps: { victim: Character; by: Character }[];
  /** Those whom a trap reached, whether or not they survived it. */
  reached: Character[];
  /** The real characters who died today outside the closet. */
  bodies: Character[];
}

export const dayOf = ({ state, dice, events }: Scene, queue: readonly Declaration[], fixedRoll?: FixedRoll): Day => ({
  state,
  dice,
  events,
  queue,
  fixedRoll,
  acts: [],
  confident: [],
  lured: [],
  guards: [],
  rescued: [],
  traps: [],
  reached: [],
  bodies: [],
});

export const actOf = (day: Day, character: Character) => day.acts.find(({ actor }) => actor === character);

/** Whether the actor is told `acted`, and so nothing of how it went. */
export const isInvoluntary = (act: Act) => !act.move || act.changed === 'kind';

/** Someone who didn't choose their action is not told what it found. */
export function tellFinding(day: Day, act: Act, finding: Finding): void {
  if (!isInvoluntary(act)) tell(day, act.actor, finding);
}

export const placeOf = (day: Day, character: Character): Place =>
  day.lured.includes(character) ? 'forest' : (actOf(day, character)?.went ?? 'home');

export const hasLeft = (day: Day, character: Character) => placeOf(day, character) !== 'home';

/** Those whose action is under way and passes the test, in seat order. */
export const whoCame = (day: Day, test: (act: Act) => boolean): Character[] =>
  day.acts
    .filter((act) => act.went && test(act))
    .map((act) => act.actor)
    .sort((a, b) => a.seat - b.seat);

export const visitorsOf = (day: Day, host: Character) =>
  whoCame(day, (act) => act.went === 'visit' && act.target === host);
