import { countIn, deckFor, SPECIALS } from '../../../engine/forest/deck';
import { PLAYERS, PREDATORS } from '../../../engine/forest/names';
import type { Forest } from '../../../engine/forest/types';
import type { GameScreens } from '../../screens/game/screens';
import { PORTRAITS, SCENES } from './art';
import { intro as t } from './words';

export const introOf: GameScreens<Forest>['intro'] = (setup, players) => {
  const table = Math.max(players, PLAYERS.min);
  const deck = deckFor(setup, table);
  const dealt = SPECIALS.filter((role) => countIn(deck, role) > 0);
  const predators = PREDATORS.reduce((sum, role) => sum + countIn(deck, role), 0);
  const [first = 'wolf', ...others] = dealt;
  const last = others.at(-1);
  return [
    { picture: PORTRAITS[first], title: t.teams, text: `${t.hidden(predators, table)} ${t.wins(setup)}` },
    {
      picture: last ? PORTRAITS[last] : SCENES.night,
      title: t.night,
      text: t.picks(dealt.map((role) => t.deeds[role])),
    },
    { picture: PORTRAITS.hare, title: t.day, text: t.vote(setup) },
  ];
};
