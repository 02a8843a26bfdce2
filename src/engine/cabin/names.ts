/** The Cabin's vocabulary. Cards, bots' plans, wording and pictures are typed against it, so none can be left out. */
import type { Seat } from '../core';

/** By the book, each is dealt at most once. */
export const SPECIAL_ROLES = [
  'headman',
  'psychologist',
  'survivalist',
  'blonde',
  'athlete',
  'scrounger',
  'engineer',
  'actress',
  'paranoid',
  'photographer',
  'exorcist',
] as const;
export type SpecialRole = (typeof SPECIAL_ROLES)[number];
export const ROLES = [...SPECIAL_ROLES, 'classmate'] as const;
export type Role = (typeof ROLES)[number];

export type PhaseKind = 'night' | 'morning' | 'day';

export const SIDES = ['graduates', 'baddies'] as const;
export type Side = (typeof SIDES)[number];

export const COMMON_ACTIONS = ['follow', 'guard', 'scavenge', 'install', 'guard-bus', 'guard-garage'] as const;
export type CommonAction = (typeof COMMON_ACTIONS)[number];

/** The actions that bring parts to the bus. */
export type Work = 'scavenge' | 'install';

export const BADDIE_ACTIONS = ['sabotage', 'steal', 'trap', 'mass-trap', 'poison'] as const;
export type BaddieAction = (typeof BADDIE_ACTIONS)[number];

/** Actions that share a step of the day run in this order. */
export const DAY_ACTIONS = [
  ...COMMON_ACTIONS,
  'check',
  'listen',
  'rescue',
  'lure',
  'snap',
  'rummage',
  'clone',
  'probe',
  'watch-room',
  'watch-bus',
  'watch-garage',
  'dreamcatcher',
  ...BADDIE_ACTIONS,
] as const;
export type DayAction = (typeof DAY_ACTIONS)[number];

export const NIGHT_ACTIONS = [
  'expel',
  'scare',
  'recall',
  'seduce',
  'redirect',
  'borrow',
  'fortify',
  'joke',
  'overhear',
  'photos',
  'runes',
  'amulet',
] as const;
export type NightAction = (typeof NIGHT_ACTIONS)[number];

export const ACTION_NAMES = [...DAY_ACTIONS, ...NIGHT_ACTIONS] as const;
export type ActionName = (typeof ACTION_NAMES)[number];

/** `imitate` is the Actress's gift for copying. It is never declared, but it can be lost or be of no use today. */
export const ABILITIES = [...ACTION_NAMES, 'imitate'] as const;
export type Ability = (typeof ABILITIES)[number];

/** The steps of the day that a card can name for its action. `day/order.ts` puts them in order. */
export type ActionStep =
  'poison' | 'lure' | 'snap' | 'guards' | 'traps' | 'follow' | 'wrecking' | 'work' | 'findings' | 'charms' | 'clone';

/** The sections of a menu. */
export const GROUPS = ['common', 'role', 'copied', 'baddie'] as const;
export type Group = (typeof GROUPS)[number];

/** Why an action on a menu can't be declared. */
export const REASONS = [
  'in-closet',
  'lost',
  'spent',
  'cooldown',
  'no-charges',
  'nobody-to-draw',
  'no-target',
  'too-early',
  'no-visit',
  'nothing-to-copy',
] as const;
export type Reason = (typeof REASONS)[number];

export const PLACES = ['home', 'junkyard', 'garage', 'bus', 'outside', 'visit', 'forest'] as const;
export type Place = (typeof PLACES)[number];
/** The places that hold parts. */
export const STORES = ['bus', 'garage'] as const;
export type Store = (typeof STORES)[number];

export const QUESTIONS = ['lock', 'release'] as const;
export type Question = (typeof QUESTIONS)[number];

export const ENDINGS = ['bus-destroyed', 'no-graduates', 'bus-repaired', 'out-of-supplies'] as const;
export type Ending = (typeof ENDINGS)[number];

/** What the poltergeist can do to an action: block it, change its kind, or change its target. */
export const HAUNTINGS = ['block', 'action', 'target'] as const;
export type Haunting = (typeof HAUNTINGS)[number];

/** The last three only ever end a clone. */
export const DEATHS = ['snap', 'trap', 'mass-trap', 'poison', 'closet', 'replaced', 'cloner-died'] as const;
export type Death = (typeof DEATHS)[number];

/** What an action finds out for its actor. */
export type Finding =
  | { type: 'went'; place: Place; to: Seat | null }
  | { type: 'intent'; do: DayAction | null; on: Seat | null }
  /** `left` is null when a place was watched. */
  | { type: 'watched'; left: boolean | null; visitors: Seat[] }
  | { type: 'trapped'; was: boolean }
  /** `side` is null in a season that keeps it from the Psychologist. */
  | { type: 'fact'; who: Seat; role: Role; side: Side | null }
  | { type: 'fact'; who: Seat; day: number; do: DayAction; on: Seat | null }
  | { type: 'rummaged'; who: Seat; do: DayAction | null }
  | { type: 'overheard'; who: Seat; do: DayAction | null };

/** Whether a finding is about the target that its actor chose. The poltergeist may have changed that one in secret. */
export const IS_ABOUT_TARGET: Record<Finding['type'], boolean> = {
  went: true,
  intent: true,
  watched: true,
  trapped: true,
  fact: false,
  rummaged: false,
  overheard: false,
};

export const MAX_TRUST = 5;
