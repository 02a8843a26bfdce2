import type { Contest } from '../core/contest';
import { DEFAULT_SETUP, pilesFor } from './deck';
import type { Mafia } from './types';

export const contest: Contest<Mafia> = {
  sides: ['town', 'mafia'],
  outcomes: ['town', 'mafia', 'draw'],
  sideOf: (view) => view.team,

  defaultPlayers: 9,
  options: {},
  setupFrom: (given) => ({ ...DEFAULT_SETUP, revealRoles: given.has('reveal-roles') }),
  describe: ({ deck, ...houseRules }, players) => ({
    ...Object.fromEntries(pilesFor({ deck }, players).map(({ card, count }) => [card.id, count])),
    ...houseRules,
  }),
};
