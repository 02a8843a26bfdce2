/** What a bot has worked out about the other players. */
import type { Seat } from '../../engine/core';
import type { Mafia } from '../../engine/mafia/types';
import type * as exile from '../exile/speaker';
import { has, only, setOf, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import { factsOf, type CheckWeights, type DeckFacts, type Role } from './deck';

export interface Holder {
  seat: Seat;
  role: Role;
}

/** What a bot is sure of. */
export interface Certainties {
  /** The cards that it knows, and the seats that hold them. */
  holders: Holder[];
  identified: Seats;
  /** Those whom the town has to be rid of, and those who are not. */
  threats: Seats;
  innocent: Seats;
  /** The identified whom an honest check gets wrong. */
  misleading: Seats;
}

/** A visit to someone who died that night. */
export interface Sighting {
  seat: Seat;
  victim: Seat;
  /** The day after. */
  day: number;
  /** How many visitors were seen. */
  among: number;
}

/** What a seat's own nights have shown. Each is as it seemed, since an action may have been moved or misled. */
export interface Memory {
  /** Those whose team or role it has been told, and what they seemed to be. */
  checked: Seats;
  guilty: Seats;
  clean: Seats;
  found: Holder[];
  sightings: Sighting[];
  /** Those seen to visit anyone. */
  out: Seats;
  /** Those seen or kept away from a night's deaths. */
  alibis: Seats;
  /** Those whom it stopped, and those whom it protected, on a night when nobody died. */
  stopped: Seats;
  saved: Seats;
  /** Those who outlived its attack twice. */
  tough: Seats;
}

/** The role that a seat last claimed. */
export interface RoleClaim {
  seat: Seat;
  /** Undefined if the deck has no such card. */
  role: Role | undefined;
  /** The chance that it is true. */
  credit: number;
}

/** One player's word about another that falls short of a check. */
export interface Tip {
  by: Seat;
  on: Seat;
  kind: 'seen-visiting' | 'blocked-calm' | 'partner' | 'wants-exile';
}

/** What the table has been told about roles and nights. */
export interface Testimony {
  witnesses: exile.Witness[];
  claims: RoleClaim[];
  tips: Tip[];
  /** Those who have claimed any role. */
  introduced: Seats;
  /** Those who have claimed a threat's role. */
  confessed: Seats;
  /** Those who have claimed what nobody in this deck could. */
  tallStories: Seats;
}

export interface Reading extends exile.Reading {
  deck: DeckFacts;
  /** The reader's own role. */
  role: Role;
  testimony: Testimony;
  sure: Certainties;
  /** Empty for a seat that reads the game as an onlooker. */
  memory: Memory;
  weights: CheckWeights;
  /** Those who may well be after their own exile. */
  clowns: Seats;
}

export type Speaker = exile.Speaker<Mafia, Reading>;

export const deckOf = ({ setup }: Sight<Mafia>, { board }: Glimpse<Mafia>) => factsOf(setup, board.players.length);

export function roleIn(deck: DeckFacts, id: string): Role {
  const role = deck.roles.get(id);
  if (!role) throw new RangeError(`The deck has no card "${id}"`);
  return role;
}

/** Whether a role loses nothing by telling the truth. */
export const isHonest = ({ isThreat, wantsExile }: Role) => !isThreat && !wantsExile;

/** The partners who win with this seat. Others may know the Mafia without being of it. */
export function alliesOf({ card }: Role, { view }: Glimpse<Mafia>): Seats {
  return card.knows === 'mafia' && card.team !== 'mafia' ? 0 : setOf(view.partners);
}

export function learnRole(sure: Certainties, seat: Seat, role: Role): void {
  if (has(sure.identified, seat)) return;
  sure.holders.push({ seat, role });
  sure.identified |= only(seat);
  if (role.isThreat) sure.threats |= only(seat);
  else sure.innocent |= only(seat);
  if (role.looksGuilty || role.looksClean) sure.misleading |= only(seat);
}

export function claimOf({ claims }: Testimony, seat: Seat): RoleClaim | undefined {
  for (const claim of claims) if (claim.seat === seat) return claim;
  return undefined;
}

export function claimantsOf({ claims }: Testimony, role: Role): Seats {
  let seats = 0;
  for (const claim of claims) if (claim.role === role) seats |= only(claim.seat);
  return seats;
}

export function holdersOf({ holders }: Certainties, role: Role): Seats {
  let seats = 0;
  for (const holder of holders) if (holder.role === role) seats |= only(holder.seat);
  return seats;
}

/** How many are alive, and how many threats and Mafia may be among them. A hidden death is taken to be a townsman's. */
export function headcount(deck: DeckFacts, { board }: Glimpse<Mafia>) {
  let { threats, mafia } = deck;
  let living = 0;
  for (const { gone, role, team } of board.players) {
    if (!gone) living++;
    else if (role !== null && roleIn(deck, role).isThreat) threats--;
    if (gone && team === 'mafia') mafia--;
  }
  return { living, threats, mafia };
}

export function isOneExileFromDefeat(sight: Sight<Mafia>, now: Glimpse<Mafia>): boolean {
  const { living, threats } = headcount(deckOf(sight, now), now);
  return living <= 2 * threats + 2;
}
