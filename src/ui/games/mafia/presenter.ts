import { pilesFor } from '../../../engine/mafia/deck';
import type { Mafia } from '../../../engine/mafia/types';
import type { Presenter } from '../../screens/game/presenter';
import type { TableInfo } from '../../screens/game/table-info';
import { tableDisplays } from '../../screens/night-and-day/presenter';
import { shortened } from '../../screens/table/phase-display';
import { PORTRAITS } from './art';
import { hasWeights, pilesShown } from './cards/deck-facts';
import { cardName } from './cards/wording';
import { deckName } from './deck-summary';
import { causeOf, namesOf, winnerTitle } from './formatters';
import { houseRulesOf } from './house-rules';
import { game } from './table-game';
import { tableScreen as t } from './words';

/** There is room for this many names in the news, and this many characters under the winner, even if the names are wide. */
const MAX_DEAD_NAMED = 6;
const MAX_DETAIL = 110;

const displays = tableDisplays(game);

/** A card's name shares a tile with its holder's, so a long one is cut. */
function withShortCards(table: TableInfo<Mafia>): TableInfo<Mafia> {
  const { names, setup } = table;
  if (typeof setup.deck === 'string') return table;
  const cards = setup.deck.cards?.map((card) => ({ ...card, name: shortened([cardName(card)]).join() }));
  return { names, setup: { ...setup, deck: { ...setup.deck, cards } } };
}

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

  phase(table, phase) {
    const caveat = hasWeights(pilesFor(table.setup, table.names.length)) ? t.heads : undefined;
    const dead = phase.news.flatMap((item) => (item.type === 'killed' ? item.who : []));
    // Several deaths make one sentence. The tiles show who they were, and their cards.
    const news = dead.length > 1 ? phase.news.filter(({ type }) => type !== 'killed') : phase.news;
    const shown = displays.phase(withShortCards(table), { ...phase, news }, caveat);
    if (dead.length > 1) {
      const text = dead.length > MAX_DEAD_NAMED ? t.deadCount(dead.length) : t.dead(namesOf(table, dead));
      return { ...shown, news: [{ text, tone: 'grave' }, ...shown.news] };
    }
    // A lone piece of news has room for a card's whole name.
    return shown.news.length === 1 ? { ...shown, news: displays.phase(table, phase).news } : shown;
  },

  ending(table, phase) {
    const { turn, board } = phase;
    const winner = turn.winner ?? 'draw';
    const cause = causeOf(table, winner, board);
    const shown = displays.ending(withShortCards(table), phase, {
      headline: winnerTitle(table.setup, winner),
      cause,
      won: board.players.map((_, seat) => board.winners.includes(seat)),
    });
    // What the tiles show too gives way: who has just left, and then who won beside the winner.
    const detail = [shown.detail, cause].find(({ length }) => length <= MAX_DETAIL);
    return { ...shown, detail: detail ?? causeOf(table, winner, { ...board, winners: [] }) };
  },
};
