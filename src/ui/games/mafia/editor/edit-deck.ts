/** The changes that the editor makes to a deck. An own card is found by its content, since each deck gives its own ids. */
import { isOwn, type Card, type OwnCard } from '../../../../engine/mafia/card';
import { FILLER } from '../../../../engine/mafia/cards';
import { cardsIn, deckFor, MAX_OWN_CARDS, type Deck, type Setup } from '../../../../engine/mafia/deck';
import { PLAYERS } from '../../../../engine/mafia/named-decks';
import { cleanLine } from '../../../../room/wire/text';
import { idFrom } from '../deck/ids';
import { tidy } from '../deck/tidy';
import { isSameCard } from './edit-card';

export type AnyDeck = Setup['deck'];

/** A deck to edit. A named one stops following the table, and Citizens are left to fill the other seats. */
export function editable(deck: AnyDeck, players: number): Deck {
  const own = deckFor({ deck }, players);
  return tidy({ ...own, roles: { ...own.roles, [FILLER]: 0 } });
}

const findIn = (deck: AnyDeck, card: Card) => cardsIn({ deck }).find((one) => isSameCard(one, card));

export function countIn(deck: Deck, card: Card): number {
  const id = findIn(deck, card)?.id;
  return id === undefined ? 0 : (deck.roles[id] ?? 0);
}

export const sizeOf = ({ roles }: Deck) => Object.values(roles).reduce((sum, count) => sum + count, 0);

/** An own card that the deck doesn't have joins it. No deck grows beyond the largest table. */
export function withCount(deck: Deck, card: Card, wanted: number): Deck {
  const { roles, cards = [] } = deck;
  const now = countIn(deck, card);
  const count = Math.max(0, Math.min(wanted, Math.max(now, now + PLAYERS.max - sizeOf(deck))));
  const known = findIn(deck, card);
  if (known) return tidy({ ...deck, roles: { ...roles, [known.id]: count } });
  if (count === 0 || !isOwn(card) || cards.length >= MAX_OWN_CARDS) return deck;
  const id = idFrom(
    card.name,
    cards.map(({ id }) => id),
  );
  return tidy({ ...deck, roles: { ...roles, [id]: count }, cards: [...cards, { ...card, id }] });
}

export function withoutCard(deck: Deck, card: OwnCard): Deck {
  const { cards = [], ...rest } = withCount(deck, card, 0);
  return tidy({ ...rest, cards: cards.filter((one) => !isSameCard(one, card)) });
}

/** A changed card is dealt as often as its `original` was, and a new one once. Saving it twice changes nothing more. */
export function withCard(deck: Deck, card: OwnCard, original?: OwnCard): Deck {
  const count = Math.max(countIn(deck, card), original ? countIn(deck, original) : 1);
  return withCount(original ? withoutCard(deck, original) : deck, card, count);
}

export const withName = (deck: Deck, typed: string): Deck => tidy({ ...deck, name: cleanLine(typed) || undefined });

/** Leaves out the own cards that aren't dealt, except those for which `putAway` finds no other place. */
export const dealtOnly = (deck: Deck, putAway: (card: OwnCard) => boolean = () => true): Deck =>
  tidy({ ...deck, cards: deck.cards?.filter((card) => deck.roles[card.id] || !putAway(card)) });
