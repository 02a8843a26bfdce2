import { countIn, deckFor } from '../../../engine/forest/deck';
import { houseRulesIn } from '../../../engine/forest/house-rules';
import { PLAYERS, ROLES, TEAMS, type Winner } from '../../../engine/forest/names';
import type { Forest } from '../../../engine/forest/types';
import type { Presenter } from '../../screens/game/presenter';
import { tableDisplays } from '../../screens/night-and-day/presenter';
import { PORTRAITS } from './art';
import { causeOf } from './formatters';
import { game } from './table-game';
import { houseRules, t } from './words';

const displays = tableDisplays(game);

export const presenter: Presenter<Forest> = {
  setup(setup, players) {
    const deck = deckFor(setup, Math.max(players, PLAYERS.min));
    return {
      name: null,
      deck: ROLES.map((role) => ({ name: t.roles[role], picture: PORTRAITS[role], count: countIn(deck, role) })),
      rules: [
        ...houseRulesIn(setup).map((rule) => houseRules.rules[rule].name),
        ...(setup.revealRoles ? [t.revealRoles] : []),
      ],
    };
  },

  phase: displays.phase,

  ending(table, phase) {
    const winner = phase.turn.winner as Winner;
    const won = phase.board.animals.map(({ role }) => role !== null && TEAMS[role] === winner);
    return displays.ending(table, phase, { headline: t.winners[winner], cause: causeOf(winner, phase.board), won });
  },
};
