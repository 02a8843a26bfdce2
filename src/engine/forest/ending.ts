import { QUIET_PHASES_TO_DRAW, TEAMS, type Winner } from './names';
import { living, type State } from './state';

export function winnerOf(state: State): Winner | null {
  const roles = living(state).map((animal) => animal.role);
  const [team, rivals] = new Set(roles.map((role) => TEAMS[role]));
  if (!rivals) return team ?? 'draw';
  const foxAndBeaver = roles.length === 2 && roles.includes('fox') && roles.includes('beaver');
  return foxAndBeaver || state.quiet >= QUIET_PHASES_TO_DRAW ? 'draw' : null;
}
