/** The Cabin's vocabulary. Wording can be typed exhaustively against these lists. */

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
export const ROLES = [...SPECIAL_ROLES, 'classmate'] as const;
export type Role = (typeof ROLES)[number];

export const SIDES = ['graduates', 'baddies'] as const;
export type Side = (typeof SIDES)[number];

export const COMMON_ACTIONS = ['follow', 'guard', 'scavenge', 'install', 'guard-bus', 'guard-garage'] as const;
export type CommonAction = (typeof COMMON_ACTIONS)[number];

export const BADDIE_ACTIONS = ['sabotage', 'steal', 'trap', 'mass-trap', 'poison'] as const;
export type BaddieAction = (typeof BADDIE_ACTIONS)[number];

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

export const HAUNTINGS = ['block', 'action', 'target'] as const;
export type Haunting = (typeof HAUNTINGS)[number];

/** The last three only ever end a clone. */
export const DEATHS = ['snap', 'trap', 'mass-trap', 'poison', 'closet', 'replaced', 'cloner-died'] as const;
export type Death = (typeof DEATHS)[number];

export const BUS_PARTS = 8;
export const MAX_TRUST = 5;
export const CLOSET_SIZE = 2;
export const LAST_DAY = 10;
