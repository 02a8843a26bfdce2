/** The shape of a rule card. The engine applies blocks, changes, guards and the no-repeat rule before it runs. */
import type { Action, Seat } from '../../core';
import type { Act, Day } from '../day-scene';
import type { ActionStep, DayAction, NightAction, Place, Reason, Role, Store } from '../names';
import type { Scene } from '../scene';
import type { Character, State, Traits } from '../state';
import type { CabinOffer } from '../types';

/** A night action that has not run yet. */
export interface NightAct {
  actor: Character;
  do: NightAction;
  target: Character | null;
  move: Action;
  stopped: { cause: 'expel' | 'redirect'; by: Seat } | null;
}

export interface Night extends Scene {
  /** The actions declared after the one that is running. */
  later: NightAct[];
}

export type Aimed<A> = A & { target: Character };

interface BaseRule {
  /** Set if it plainly protects or builds, or is an attack. It changes no rule: the story colours its arrows by it. */
  nature?: 'aid' | 'attack';
  /** The place that it looks after from indoors. */
  post?: Store;
  /** Exempt from the no-repeat rule. */
  repeatable?: true;
  /** Why it can't be declared now. It may depend only on what the actor knows. */
  unavailable?(state: State, actor: Character): Reason | null;
  /** What its offer has besides the target. */
  extras?(state: State, actor: Character): Partial<CabinOffer>;
}

type Effect<A, S> =
  /** The actor names another free character or, with `anyone`, themselves too. */
  | { target: 'other' | 'anyone'; resolve(act: Aimed<A>, scene: S): void }
  /** The actor names nobody; the dice pick from `pool`. */
  | { target: 'drawn'; pool(state: State, actor: Character): Character[]; resolve(act: Aimed<A>, scene: S): void }
  | { target: 'none'; resolve(act: A, scene: S): void };

/** For an action whose effect depends on everyone who does it. It runs once. */
interface CrowdEffect {
  target: 'other' | 'none';
  together(acts: Act[], day: Day): void;
}

export type DayRule = BaseRule &
  (Effect<Act, Day> | CrowdEffect) & {
    /** When in the day it runs. */
    step: ActionStep;
    /** The kind of guard that stops it. */
    stoppedBy?: DayAction;
    /** Where it takes the actor. Anything but `home` leaves the house. */
    goes: Exclude<Place, 'forest'>;
    /** Runs if this is the actor's action for the day, even if it is then blocked. */
    attempted?(actor: Character, state: State): void;
  };
export type NightRule = BaseRule & Effect<NightAct, Night>;
export type Rule = DayRule | NightRule;

export interface Card {
  traits?: Traits;
  day?: Partial<Record<DayAction, DayRule>>;
  night?: Partial<Record<NightAction, NightRule>>;
  /** The roles whose day actions may be copied today. */
  imitates?(state: State, actor: Character): Role[];
}

export const namesCharacter = ({ target }: Pick<Rule, 'target'>) => target === 'other' || target === 'anyone';

const isAimed = <A extends { target: Character | null }>(act: A): act is Aimed<A> => act.target !== null;

export function run<A extends { target: Character | null }, S>(rule: Effect<A, S>, act: A, scene: S): void {
  if (rule.target === 'none') rule.resolve(act, scene);
  else if (isAimed(act)) rule.resolve(act, scene);
}
