import { isOwn, type Card } from '../../../engine/mafia/card';
import { pilesFor } from '../../../engine/mafia/deck';
import type { Mafia } from '../../../engine/mafia/types';
import { isolated } from '../../locales/format';
import { wordsOf } from '../../locales/language';
import type { Briefer } from '../../screens/game/brief';
import { factsOf } from './cards/deck-facts';
import { cardName, cardText, goalText, rulesOf, teamName } from './cards/wording';
import { deckName } from './deck-summary';
import { houseRulesOf } from './house-rules';
import { book, cards } from './words';

const { brief } = wordsOf('mafia/story');

/** A reader may know the cards that ship, but can't know a table's own. */
const explained = (card: Card) =>
  [
    brief.ownCard(isolated(cardName(card)), teamName(card.team)),
    ...rulesOf(card),
    ...(card.goal ? [cards.howToWin, goalText(card)] : []),
    ...(cardText(card) ? [brief.quoted(isolated(cardText(card)))] : []),
  ].join(' ');

export const briefOf: Briefer<Mafia> = (setup, players) => {
  const piles = pilesFor(setup, players);
  return {
    name: deckName(setup.deck),
    rules: [
      book.aim(factsOf(piles)),
      brief.deck(piles.map(({ card, count }) => `${isolated(cardName(card))} × ${count}`).join(', ')),
      ...piles.flatMap(({ card }) => (isOwn(card) ? explained(card) : [])),
      ...(setup.revealRoles ? [] : [brief.rolesHidden]),
      ...houseRulesOf(setup).map(({ name, gist }) => `${name}. ${gist}`),
    ],
  };
};
