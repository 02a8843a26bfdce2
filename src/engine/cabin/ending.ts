import type { Ending, Side } from './names';
import type { Scene } from './scene';
import { isReal, type State } from './state';

export const winnerOf = (ending: Ending): Side => (ending === 'bus-repaired' ? 'graduates' : 'baddies');

function endingOf(state: State): Ending | null {
  if (!state.characters.some((character) => isReal(character) && character.side === 'graduates')) return 'no-graduates';
  if (state.bus === state.season.partsNeeded) return 'bus-repaired';
  return state.phase.number === state.season.days ? 'out-of-supplies' : null;
}

export function checkEnding({ state }: Scene): void {
  state.ending = endingOf(state);
}
