import cabinNight from '../games/cabin/art/night.svg';
import forestNight from '../games/forest/art/night.svg';
import { titles } from '../locales/home';

/** What the home screen knows of each game, without loading it. Each id is also the name of the game's theme. */
export const CATALOG = {
  forest: {
    scene: forestNight,
    get words() {
      return titles.forest;
    },
  },
  cabin: {
    scene: cabinNight,
    get words() {
      return titles.cabin;
    },
  },
};

export type GameId = keyof typeof CATALOG;
export const GAME_IDS = Object.keys(CATALOG) as GameId[];

/** The id itself if this release has that game, or else the first game, to lend its look. */
export const knownGame = (id: string | undefined): GameId => GAME_IDS.find((known) => known === id) ?? 'forest';
