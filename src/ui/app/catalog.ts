import cabinNight from '../games/cabin/art/night.svg';
import forestNight from '../games/forest/art/night.svg';
import { wording } from './language.svelte';

/** What the home screen knows of each game, without loading it. Each id is also the name of the game's theme. */
export const CATALOG = {
  forest: {
    scene: forestNight,
    words: wording({
      en: { title: 'Forest Fuss', blurb: 'Wolves by night, gossip by day.', facts: '5–20 players · 20 minutes' },
      ru: { title: 'Лесная Возня', blurb: 'Ночью — волки, днём — пересуды.', facts: '5–20 игроков · 20 минут' },
    }),
  },
  cabin: {
    scene: cabinNight,
    words: wording({
      en: {
        title: 'Cabin in the Woods 3',
        blurb: 'Mend the bus and escape the castle.',
        facts: '8–16 players · an evening or ten days',
      },
      ru: {
        title: 'Хижина в лесу 3',
        blurb: 'Почините автобус и сбегите из замка.',
        facts: '8–16 игроков · вечер или десять дней',
      },
    }),
  },
};

export type GameId = keyof typeof CATALOG;
export const GAME_IDS = Object.keys(CATALOG) as GameId[];

/** The id itself if this release has that game, or else the first game, to lend its look. */
export const knownGame = (id: string | undefined): GameId => GAME_IDS.find((known) => known === id) ?? 'forest';
