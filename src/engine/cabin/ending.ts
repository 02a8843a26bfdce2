import { BUS_PARTS, LAST_DAY, type Ending, type Side } from './names';
import type { Scene } from './scene';
import { isReal, type State } from './state';

export const winnerOf = (ending: Ending): Side => (ending === 'bus-repaired' ? 'graduates' : 'baddies');

function endingOf(state: State): Ending | null {
  if (!state.characters.some((character) => isReal(character) && character.side === 'graduates')) return 'no-graduates';
  if (state.bus === BUS_PARTS) return 'bus-repaired';
  return state.phase.number === LAST_DAY ? 'out-of-supplies' : null;
}

export function checkEnding({ state }: Scene): void {
  state.ending = endingOf(state);
}
