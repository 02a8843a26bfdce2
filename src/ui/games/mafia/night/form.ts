/**
 * How taps become a night's action. A neighbour can see the taps, so every living player makes the same ones: as many as
 * the most demanding card that may still be in play needs. Those that a player's own card doesn't need are cover.
 */
import type { Action, Dice, Seat } from '../../../../engine/core';
import { abilitiesOf, abilityOf, isNightOf, namesTwo, type Ability, type Card } from '../../../../engine/mafia/card';
import { cardIn, pilesFor, type Setup } from '../../../../engine/mafia/deck';
import type { Board, Mafia, NightOffer } from '../../../../engine/mafia/types';
import type { PhaseView } from '../../../../room/view/types';

/** One for each of a card's abilities, and one for `suspect`. */
export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
export type Suit = (typeof SUITS)[number];

/** Made of public facts alone. */
export interface Form {
  /** A suit stands for an offer. There are none unless some card has a choice of offers. */
  suits: readonly Suit[];
  /** How many players everyone taps. */
  seats: 1 | 2;
  /** Whether some card may name its own holder. Anyone else may then tap themselves too, and stay home. */
  hasSelf: boolean;
}

export interface Taps {
  suit: Suit | null;
  seats: readonly Seat[];
}
export const NO_TAPS: Taps = { suit: null, seats: [] };

/** One player's night. */
export interface Night {
  form: Form;
  seat: Seat;
  card: Card;
  living: readonly Seat[];
  /** Those that can be declared. There is at least one. */
  offers: readonly NightOffer[];
  /** A secret number by which the offers are rotated under the suits, so that the tapped suit tells nothing. */
  shift: number;
}

const namesSelf = (ability: Ability | undefined) => ability?.target === 'anyone' || ability?.target === 'self';

export function formOf(setup: Setup, { players }: Pick<Board, 'players'>, night: number): Form {
  const revealed = (card: Card) => players.filter(({ gone, role }) => gone && role === card.id).length;
  const hands = pilesFor(setup, players.length)
    .filter(({ card, count }) => count > revealed(card))
    .map(({ card }) => abilitiesOf(card).filter((ability) => isNightOf(ability, night)));
  // A card with nothing that it can use freely is offered `suspect` as well.
  const choices = Math.max(...hands.map((hand) => hand.length + Number(hand.every(({ uses }) => uses !== undefined))));
  return {
    suits: choices > 1 ? SUITS.slice(0, choices) : [],
    seats: hands.flat().some(namesTwo) ? 2 : 1,
    hasSelf: hands.flat().some(namesSelf),
  };
}

/** Null unless this player has a move to make in the night. */
export function nightOf(
  setup: Setup,
  { turn, board, view, voices: [voice] }: PhaseView<Mafia>,
  dice: Dice,
): Night | null {
  const card = view && cardIn(setup, view.role);
  const offers = voice?.menu.actions.filter(({ unavailable }) => !unavailable) ?? [];
  if (!voice || !card || offers.length === 0) return null;
  return {
    form: formOf(setup, board, turn.phase.number),
    seat: voice.seat,
    card,
    living: board.players.flatMap(({ gone }, seat) => (gone ? [] : seat)),
    offers,
    shift: dice.roll(offers.length),
  };
}

/** The offer that a suit stands for. Without a suit there is one only if the player has no choice. */
export function offerUnder({ offers, shift }: Night, suit: Suit | null): NightOffer | undefined {
  if (suit === null) return offers.length === 1 ? offers[0] : undefined;
  return offers[(SUITS.indexOf(suit) + shift) % offers.length];
}

/** Whether `seat` may follow the `earlier` ones. */
function fits(night: Night, offer: NightOffer, earlier: readonly Seat[], seat: Seat): boolean {
  const [first] = earlier;
  if (first === undefined) {
    const staysHome = seat === night.seat && night.form.hasSelf && !namesSelf(abilityOf(night.card, offer.do));
    return staysHome || offer.on.includes(seat);
  }
  return seat !== first && ((offer.on.includes(first) && offer.to) || night.living).includes(seat);
}

function mayFollow(night: Night, suit: Suit | null, earlier: readonly Seat[], seat: Seat): boolean {
  const offer = offerUnder(night, suit);
  return (offer ? [offer] : night.offers).some((one) => fits(night, one, earlier, seat));
}

/** The taps after one on a seat, or null if that seat can't be named. A second tap changes nothing, and one too many starts afresh. */
export function withSeat(night: Night, { suit, seats }: Taps, seat: Seat): Taps | null {
  if (seats.at(-1) === seat) return { suit, seats };
  const earlier = seats.length < night.form.seats ? seats : [];
  return mayFollow(night, suit, earlier, seat) ? { suit, seats: [...earlier, seat] } : null;
}

/** It keeps the seats for as far as the suit's offer may name them. */
export function withSuit(night: Night, { seats }: Taps, suit: Suit): Taps {
  const wrong = seats.findIndex((seat, at) => !mayFollow(night, suit, seats.slice(0, at), seat));
  return { suit, seats: wrong < 0 ? seats : seats.slice(0, wrong) };
}

/** What is left to tap, or null once the form is full. */
export function nextStep({ suits, seats }: Form, taps: Taps): 'suit' | 'first' | 'second' | null {
  if (suits.length > 0 && taps.suit === null) return 'suit';
  return taps.seats.length === seats ? null : taps.seats.length === 0 ? 'first' : 'second';
}

/** The action doesn't wait for the taps that are only cover, so whoever forgets those loses nothing. */
export function actionOf(night: Night, { suit, seats: [on, to] }: Taps): Action {
  const offer = offerUnder(night, suit);
  if (!offer || on === undefined || !offer.on.includes(on)) return { do: null };
  if (!offer.to) return { do: offer.do, on };
  return to === undefined ? { do: null } : { do: offer.do, on, to };
}

/** The living whom `last` night's action named, and the same offer may not name again. */
export function barredRepeats({ living }: Night, offer: NightOffer, last: Action | null | undefined): Seat[] {
  if (last?.do !== offer.do) return [];
  return living.filter(
    (seat) => (seat === last.on && !offer.on.includes(seat)) || (seat === last.to && !offer.to?.includes(seat)),
  );
}

/** A full form for an action whose own taps aren't known, as when it was declared in another browser. */
export function tapsFor(night: Night, { do: id, on, to }: Action): Taps {
  if (on === undefined) return NO_TAPS;
  const suit = night.form.suits.find((one) => offerUnder(night, one)?.do === id) ?? null;
  const second = to ?? night.living.find((seat) => seat !== on && seat !== night.seat) ?? night.seat;
  return { suit, seats: [on, second].slice(0, night.form.seats) };
}
