import { CARDS } from './roles';
import { isReal, type State } from './state';

const inAnyOrder = (items: readonly unknown[]) => items.map((item) => JSON.stringify(item)).sort();

/**
 * What of a state bears on the rest of the game. The order of today's ballots and night actions doesn't, except that
 * the last ballots decide which roles the Actress may copy.
 */
export function gistOf(state: State): unknown {
  const { question, voters, ...effects } = state.today;
  const lent = state.characters.filter(isReal).map((one) => CARDS[one.role].imitates?.(state, one));
  return { ...state, today: { question, lent, effects: Object.values(effects).map(inAnyOrder) } };
}
