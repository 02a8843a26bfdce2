/** What a table's deck holds, as far as it decides which rules are worth telling. All of it is public. */
import { abilitiesOf, ballotWeightOf, type Card, type Goal } from '../../../../engine/mafia/card';
import { pilesFor, type Pile, type Setup } from '../../../../engine/mafia/deck';
import type { DeckFacts } from '../../../locales/en/games/mafia/book';
import { isolated, listOf } from '../../../locales/format';
import { tableFor } from '../deck-summary';
import { cardName } from './wording';

/** The same piles as the lobby shows, even while too few have joined. */
export const pilesShown = (setup: Setup, players: number): Pile[] => pilesFor(setup, tableFor(setup, players));

export const countOf = (piles: readonly Pile[], test: (card: Card) => boolean = () => true) =>
  piles.reduce((sum, { card, count }) => sum + (test(card) ? count : 0), 0);

const namesOfCards = (cards: readonly Card[]) => listOf(cards.map((card) => isolated(cardName(card))));

export const hasWeights = (piles: readonly Pile[]) => piles.some(({ card }) => ballotWeightOf(card) !== 1);

export function factsOf(piles: readonly Pile[]): DeckFacts {
  const cards = piles.map(({ card }) => card);
  const abilities = cards.flatMap(abilitiesOf);
  const after = (goal: Goal) => cards.filter((card) => card.goal === goal);
  return {
    effects: new Set(abilities.flatMap(({ effects }) => effects)),
    hasMafia: cards.some(({ team }) => team === 'mafia'),
    hasJoint: abilities.some(({ joint }) => joint),
    hasUses: abilities.some(({ uses }) => uses !== undefined),
    hasChoice: cards.some((card) => abilitiesOf(card).length > 1),
    hasArmour: cards.some(({ survives = 0 }) => survives > 0),
    hasWeights: hasWeights(piles),
    hasRivalKillers: after('be-last').length > 1,
    loners: {
      'be-exiled': namesOfCards(after('be-exiled')),
      survive: namesOfCards(after('survive')),
      'be-last': namesOfCards(after('be-last')),
    },
  };
}
