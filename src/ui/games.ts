import type { GameId } from './app/catalog';
import { cabinScreens } from './cabin';
import { forestScreens } from './forest';
import type { GameScreens } from './screens';

export const SCREENS: Record<GameId, GameScreens> = { forest: forestScreens, cabin: cabinScreens };
