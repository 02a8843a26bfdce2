/** A deck in a few words, for the lobby, the lists of decks and a deck's page. */
import { mafia } from '../../../engine/mafia';
import type { Setup } from '../../../engine/mafia/deck';
import { NAMED_DECKS, PLAYERS, type DeckName } from '../../../engine/mafia/named-decks';
import { cleanLine } from '../../../room/wire/text';
import { usualTable } from '../../screens/setups/usual-table';
import { lobby as t, namedDecks } from './words';

type AnyDeck = Setup['deck'];

export const USUAL_PLAYERS = 9;

export const deckName = (deck: AnyDeck) =>
  typeof deck === 'string' ? namedDecks[deck].name : cleanLine(deck.name ?? '') || t.ownDeck;

export const sizesOf = (deck: DeckName) => t.sizes(NAMED_DECKS[deck].players.min, NAMED_DECKS[deck].players.max);

/** Until enough have joined for any game, a deck is shown for the smallest table that it can be dealt to. */
export const tableFor = ({ deck }: Pick<Setup, 'deck'>, players: number) =>
  players < PLAYERS.min ? usualTable(mafia, { deck }, PLAYERS.min) : players;
