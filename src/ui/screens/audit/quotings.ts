import type { GameId } from '../../app/catalog';
import { cabinQuoting } from '../../games/cabin/audit-formatters';
import { forestQuoting } from '../../games/forest/audit-formatters';
import type { Quoting } from '../game/audit-formatters';

/** Apart from the games' screens, since the verify command needs them without a browser. */
const QUOTINGS: Record<GameId, Quoting> = { forest: forestQuoting, cabin: cabinQuoting };

export const quotingOf = (game: string) => Object.entries(QUOTINGS).find(([id]) => id === game)?.[1];
