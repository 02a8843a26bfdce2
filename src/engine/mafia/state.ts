import type { Course, Seat } from '../core';
import { abilityOf, knows, targetCountOf, type Ability, type Card } from './card';
import type { HouseRules } from './deck';

export type Departure = 'killed' | 'exiled';

export interface Player {
  readonly seat: Seat;
  readonly card: Card;
  gone: Departure | null;
  /** How many more attacks they outlive. */
  survives: number;
  /** The id of a limited ability, once for each use of it. */
  spent: readonly string[];
  /** What they declared last night, however it ended up. */
  last: { do: string; named: readonly Seat[] } | null;
}

export interface State extends Course {
  players: Player[];
  houseRules: HouseRules;
  /** `town`, `mafia`, `draw`, or the id of a card that plays alone. */
  winner: string | null;
}

export function openingState(cards: readonly Card[], houseRules: HouseRules): State {
  const players = cards.map((card, seat): Player => ({
    seat,
    card,
    gone: null,
    survives: card.survives ?? 0,
    spent: [],
    last: null,
  }));
  return { phase: { kind: 'night', number: 1 }, players, houseRules, quiet: 0, winner: null };
}

/** A copy that a phase may change. The fields are spelled out because spreading them slows the simulator. */
export const draftOf = ({ phase, players, houseRules, quiet, winner }: State): State => ({
  phase,
  players: players.map(({ seat, card, gone, survives, spent, last }) => ({ seat, card, gone, survives, spent, last })),
  houseRules,
  quiet,
  winner,
});

/** Whom a player named last matters only to an ability that can't repeat, and nothing of a departed player's night does. */
export const gistOf = (state: State) => ({
  ...state,
  players: state.players.map(
    ({ card, gone, survives, spent, last }) =>
      gone ?? { survives, spent, last: last && abilityOf(card, last.do)?.noRepeat ? last : null },
  ),
});

export function playerAt(state: State, seat: Seat): Player {
  const player = state.players[seat];
  if (!player) throw new RangeError(`There is no seat ${seat}`);
  return player;
}

export function seatsWhere(state: State, test: (player: Player) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (const player of state.players) if (test(player)) seats.push(player.seat);
  return seats;
}

export const livingSeats = (state: State) => seatsWhere(state, (player) => !player.gone);

/** The other seats that this player's card knows, the departed too. */
export const partnersOf = (state: State, player: Player) =>
  seatsWhere(state, (other) => other !== player && knows(player.card, other.card));

export const usesLeft = ({ spent }: Player, id: string, uses: number) =>
  uses - spent.filter((one) => one === id).length;

/** Whom this ability may not name tonight, because it named them last night. */
export const repeatsOf = ({ last }: Player, ability: Ability): Seat[] =>
  ability.noRepeat && last?.do === ability.id ? last.named.slice(0, targetCountOf(ability)) : [];

/** Whether a player's departure made their card public. */
export const isRevealed = ({ houseRules }: State, { gone }: Player) =>
  gone === 'exiled' || (gone !== null && houseRules.revealRoles === true);

/** Takes a player out of the game, and gives the news of it. */
export function depart(draft: State, player: Player, how: Departure) {
  player.gone = how;
  return { type: how, who: player.seat, role: isRevealed(draft, player) ? player.card.id : null };
}
