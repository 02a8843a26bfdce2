import { QUIET_PHASES_TO_DRAW } from '../core';
import { isParity } from './house-rules';
import { TEAMS, type Winner } from './names';
import { living, type State } from './state';

export function winnerOf(state: State): Winner | null {
  const left = living(state);
  const predators = left.filter(({ role }) => TEAMS[role] === 'predators').length;
  if (left.length === 0) return 'draw';
  if (predators === 0) return 'herbivores';
  if (predators === left.length) return 'predators';
  if (state.houseRules.parity && isParity(predators, left.length)) return 'predators';
  const foxAndBeaver = left.length === 2 && left.every(({ role }) => role === 'fox' || role === 'beaver');
  return foxAndBeaver || state.quiet >= QUIET_PHASES_TO_DRAW ? 'draw' : null;
}
