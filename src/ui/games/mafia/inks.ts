import type { Team } from '../../../engine/mafia/card';
import type { Ink } from '../../screens/game/story';

/** Each team's colour, in the story and on the game master's screen. */
export const INKS: Record<Team, Ink> = { town: 'good', mafia: 'bad', alone: 'accent' };
