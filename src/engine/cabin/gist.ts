import { CARDS } from './roles';
import { isReal, type State } from './state';

const inAnyOrder = (items: readonly unknown[]) => items.map((item) => JSON.stringify(item)).sort();

/** The state without the order in which today's things happened, but for the roles that the last ballots lend. */
export function gistOf(state: State): unknown {
  const { question, voters, ...effects } = state.today;
  const lent = state.characters.filter(isReal).map((one) => CARDS[one.role].imitates?.(state, one));
  return { ...state, today: { question, lent, effects: Object.values(effects).map(inAnyOrder) } };
}
