import { knownGame, type GameId } from '../app/catalog';
import { cabinScreens } from './cabin/screens';
import { forestScreens } from './forest/screens';
import type { OpenRoom } from '../room/open-room.svelte';
import { provideShowing, type GameScreens, type Showing } from '../screens/game/screens';

export const SCREENS: Record<GameId, GameScreens> = { forest: forestScreens, cabin: cabinScreens };

/** Tells a component, and all below it, which game its room is showing. */
export function showGameOf(room: OpenRoom): Showing {
  const game = () => knownGame('terms' in room.view.stage ? room.view.stage.terms.game : undefined);
  return provideShowing({
    get game() {
      return game();
    },
    get screens() {
      return SCREENS[game()];
    },
  });
}
