import { countIn, deckFor } from '../../../engine/forest/deck';
import { houseRulesIn } from '../../../engine/forest/house-rules';
import { ROLES } from '../../../engine/forest/names';
import type { Forest } from '../../../engine/forest/types';
import { wordsOf } from '../../locales/language';
import type { Briefer } from '../../screens/game/brief';
import { tellHouseRule } from './formatters';
import { t } from './words';

const { brief } = wordsOf('forest/story');

export const briefOf: Briefer<Forest> = (setup, players) => {
  const deck = deckFor(setup, players);
  const cards = ROLES.filter((role) => countIn(deck, role) > 0).map(
    (role) => `${t.roles[role]} × ${countIn(deck, role)}`,
  );
  return {
    name: null,
    rules: [
      brief.goal,
      `${t.deck}: ${cards.join(', ')}.`,
      setup.revealRoles ? brief.rolesShown : brief.rolesHidden,
      ...houseRulesIn(setup).map(tellHouseRule),
    ],
  };
};
