import { pilesFor } from '../../../engine/mafia/deck';
import type { Mafia } from '../../../engine/mafia/types';
import type { Presenter } from '../../screens/game/presenter';
import { tableDisplays } from '../../screens/night-and-day/presenter';
import { PORTRAITS } from './art';
import { hasWeights, pilesShown } from './cards/deck-facts';
import { cardName } from './cards/wording';
import { deckName } from './deck-summary';
import { causeOf, winnerTitle } from './formatters';
import { houseRulesOf } from './house-rules';
import { game } from './table-game';
import { book } from './words';

const displays = tableDisplays(game);

export const presenter: Presenter<Mafia> = {
  setup: (setup, players) => ({
    name: deckName(setup.deck),
    deck: pilesShown(setup, players).map(({ card, count }) => ({
      name: cardName(card),
      picture: PORTRAITS[card.portrait],
      count,
    })),
    rules: houseRulesOf(setup).map(({ name }) => name),
  }),

  phase: (table, phase) =>
    displays.phase(table, phase, hasWeights(pilesFor(table.setup, table.names.length)) ? book.day.heads : undefined),

  ending(table, phase) {
    const { turn, board } = phase;
    const winner = turn.winner ?? 'draw';
    return displays.ending(table, phase, {
      headline: winnerTitle(table.setup, winner),
      cause: causeOf(table, winner, board),
      won: board.players.map((_, seat) => board.winners.includes(seat)),
    });
  },
};
