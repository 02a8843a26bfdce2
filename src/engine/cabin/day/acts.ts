/** Once the poltergeist has rolled, each of the day's actions is spent, begins unless stopped, and runs. */
import { draw } from '../../core';
import { actOf, isInvoluntary, placeOf, type Act, type Day } from '../day-scene';
import { turnAway } from '../effects/guards';
import { DAY_ACTIONS, type ActionStep } from '../names';
import { believedSpent } from '../public-rules';
import { markTried, markUnsure, spend, undrawn } from '../repeats';
import { CARDS, DAY_RULES } from '../roles';
import { namesCharacter, run, type DayRule } from '../roles/card';
import { record, seatOf, tell } from '../scene';
import { characterAt, isReal } from '../state';

/** The target as the actor knows it: `listen` and `rummage` name nobody. */
const namedBy = (act: Act) => (namesCharacter(DAY_RULES[act.do]) ? act.target : null);

const isCopier = ({ actor }: Act) => CARDS[actor.role].imitates !== undefined;

export function commitActions(day: Day): void {
  // Within a step, the roles' own holders come first and the Actresses after them, each in seat order.
  day.acts.sort((a, b) => Number(isCopier(a)) - Number(isCopier(b)) || a.actor.seat - b.actor.seat);

  for (const act of day.acts) {
    const rule = DAY_RULES[act.do];
    if (rule.target === 'drawn') act.target = draw(day.dice, undrawn(day.state, act.actor, act.do, 'spent')) ?? null;
    if (!act.changed) spend(day.state, act.actor, act.do, act.target);
    rule.attempted?.(act.actor, day.state);
  }
}

/** Gets an action under way, and says whether its actor is able to do it. */
function begin(day: Day, act: Act): boolean {
  const { actor } = act;
  if (act.blocked || !isReal(actor)) return false;
  if (act.went) return true;
  act.went = DAY_RULES[act.do].goes;
  actor.deeds = [...actor.deeds, { day: day.state.phase.number, do: act.do, on: seatOf(namedBy(act)) }];
  record(day, { type: 'did', who: actor.seat, do: act.do, on: seatOf(act.target), place: act.went });
  return true;
}

/** Nothing can stop an action any more, so from here on it is settled who left and who visits whom. */
export function setOut(day: Day): void {
  for (const act of day.acts) begin(day, act);
  for (const character of day.state.characters) {
    const place = placeOf(day, character);
    if (place !== 'home') record(day, { type: 'out', who: character.seat, place });
  }
}

const goesAhead = (day: Day, act: Act, { stoppedBy }: DayRule) =>
  begin(day, act) && !(stoppedBy && turnAway(day, act, stoppedBy));

/** All of them get under way before any takes effect, so that two Blondes or two Athletes can't stop each other. */
function runAtOnce(day: Day, rule: Exclude<DayRule, { together: unknown }>, acts: Act[]): void {
  for (const act of acts.filter((one) => goesAhead(day, one, rule))) run(rule, act, day);
}

/** The step that runs the actions whose cards name it, one kind after the other. */
export function actionsOf(step: ActionStep): (day: Day) => void {
  const names = DAY_ACTIONS.filter((name) => DAY_RULES[name].step === step);
  return (day) => {
    for (const name of names) {
      const acts = day.acts.filter((act) => act.do === name);
      if (acts.length === 0) continue;
      const rule = DAY_RULES[name];
      if ('together' in rule) {
        const able = acts.filter((act) => goesAhead(day, act, rule));
        if (able.length > 0) rule.together(able, day);
      } else {
        const originals = acts.filter((act) => !isCopier(act));
        runAtOnce(day, rule, originals);
        if (originals.length < acts.length) runAtOnce(day, rule, acts.filter(isCopier));
      }
      if (day.state.ending) return;
    }
  };
}

/** Marks what the actor will believe to be spent. This follows only from what they declared and what they are told. */
function updateBelief(day: Day, act: Act): void {
  const { actor, move } = act;
  const known = { toldActed: isInvoluntary(act), declarationStood: day.confident.includes(actor) };
  const spent = believedSpent(day.state.setup, known);
  if (spent === 'declared') {
    if (DAY_RULES[act.do].target !== 'drawn') {
      markTried(actor, act.do, move?.on === undefined ? null : characterAt(day.state, move.on));
    } else if (act.went) markTried(actor, act.do, act.target);
    else markUnsure(actor, act.do);
  } else if (spent === 'given') {
    if (namedBy(act)) markTried(actor, act.do, act.target);
    else markUnsure(actor, act.do);
  }
}

export function tellActors(day: Day): void {
  for (const act of day.acts) {
    if (isInvoluntary(act)) tell(day, act.actor, { type: 'acted', do: act.do, on: seatOf(namedBy(act)) });
    else if (act.blocked) tell(day, act.actor, { type: 'blocked' });
    updateBelief(day, act);
  }
}

/** What `recall` will find tonight. Someone who was not told `blocked` believes that they got there. */
export function rememberVisits(day: Day): void {
  for (const character of day.state.characters) {
    const act = actOf(day, character);
    const believed = act && DAY_RULES[act.do].goes === 'visit' && (!act.blocked || isInvoluntary(act));
    character.lastVisit = believed ? { trapped: !act.blocked && day.reached.some((one) => one === act.target) } : null;
  }
}
