import { draw, type Seat } from '../../core';
import { actOf, type Act, type Aim, type Day, type FixedRoll } from '../day-scene';
import { HAUNTINGS, STORES, type DayAction, type Haunting, type Store } from '../names';
import { isBaddieAction } from '../public-rules';
import { DAY_RULES } from '../roles';
import { namesCharacter } from '../roles/card';
import { record } from '../scene';
import { canAct, othersFree, seatsOf, type Character } from '../state';
import { change } from './intents';
import { legalTargets, randomAction } from './random';

type CharacterRoll = FixedRoll & { on: Seat };

const isOnTheDie = (character: Character) =>
  canAct(character) && !character.traits.immuneToPoltergeist && !character.dreamcatcher;

function breakPart(day: Day, place: Store): void {
  const effect = day.state.today.warded.includes(place) ? 'warded' : day.state[place] > 0 ? 'broke' : 'empty';
  if (effect === 'broke') day.state[place] -= 1;
  record(day, { type: 'haunted', on: place, effect });
}

/** A change of kind that a scenario fixed. Any but a baddie action will do, even one that the dice can't give. */
function fixedKind(day: Day, act: Act, action: DayAction): Aim | null {
  if (action === act.do || isBaddieAction(action)) return null;
  if (!namesCharacter(DAY_RULES[action])) return { do: action, target: null };
  const target = act.target ?? draw(day.dice, legalTargets(day.state, act.actor, action));
  return target ? { do: action, target } : null;
}

function otherKind(day: Day, act: Act, roll: CharacterRoll): Aim | null {
  return roll.do ? fixedKind(day, act, roll.do) : randomAction(day, act.actor, act);
}

function otherTarget(day: Day, act: Act, roll: CharacterRoll): Aim | null {
  const candidates =
    roll.to === undefined
      ? legalTargets(day.state, act.actor, act.do)
      : othersFree(day.state, act.actor).filter(({ seat }) => seat === roll.to);
  const others = candidates.filter((candidate) => candidate !== act.target);
  const target = act.target && draw(day.dice, others);
  return target ? { do: act.do, target } : null;
}

function hauntCharacter(day: Day, roll: CharacterRoll): void {
  const victim = day.state.characters[roll.on];
  const act = victim && isOnTheDie(victim) ? actOf(day, victim) : undefined;
  const report = (effect: Haunting | null) => record(day, { type: 'haunted', on: roll.on, effect });
  if (!act) return report(null);

  const effects = HAUNTINGS.filter((effect) => effect !== 'target' || act.target);
  const effect = roll.effect ?? draw(day.dice, effects);
  if (effect === 'block') {
    report(effect);
    act.blocked = true;
    return record(day, { type: 'stopped', who: roll.on, cause: 'poltergeist' });
  }
  const aim = effect === 'action' ? otherKind(day, act, roll) : otherTarget(day, act, roll);
  if (!aim || !effect) return report(null);
  report(effect);
  change(day, act, aim, effect === 'action' ? 'kind' : 'target', 'poltergeist');
}

/** In a season whose dreamcatchers don't last, each works for the one roll that follows it. */
export function wearOutDreamcatchers({ state }: Day): void {
  if (state.season.dreamcatcherLasts) return;
  for (const character of state.characters) character.dreamcatcher = false;
}

export function haunt(day: Day): void {
  const { state, fixedRoll } = day;
  if (!fixedRoll && !state.setup.poltergeist) return;
  const on = fixedRoll?.on ?? draw(day.dice, [...STORES, ...seatsOf(state.characters.filter(isOnTheDie))]);
  if (typeof on === 'number') hauntCharacter(day, { ...fixedRoll, on });
  else if (on) breakPart(day, on);
}
