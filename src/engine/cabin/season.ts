/** The numbers and rulings that a game is played by. A setup of rules 1 gives the book's. */
import { SPECIAL_ROLES, type SpecialRole } from './names';
import type { HouseRules, Preset, SeasonNumber, SeasonSwitch, Setup } from './setup';

type Numbers = Record<SeasonNumber, number>;

export interface Season extends HouseRules, Numbers, Record<SeasonSwitch, boolean> {
  /** Empty if it has none. */
  name: string;
  preset: Preset | null;
  /** The deck. With more cards than seats some are left out at random, and with fewer the rest are classmates. */
  roles: Record<SpecialRole, number>;
}

export const BY_THE_BOOK: Readonly<Numbers & Record<SeasonSwitch, boolean>> = {
  baddieCount: 2,
  startParts: 3,
  partsNeeded: 8,
  days: 10,
  closetPlaces: 2,
  publicTrust: true,
  selfVoteInRelease: false,
  factShowsSide: true,
  dreamcatcherLasts: true,
};

/**
 * What each preset changes. A table goes by the last row that it is large enough for. Everyone can fit a part only
 * once, so a small table runs out of hands, and a large one out of days. `docs/bots.md` has the measurements.
 */
const PRESET_ROWS: Record<Preset, readonly (readonly [fromPlayers: number, changes: Partial<Numbers>])[]> = {
  even: [
    [0, { baddieCount: 1, startParts: 5, days: 7 }],
    [9, { baddieCount: 1, startParts: 4 }],
    [10, { baddieCount: 1 }],
    [11, { startParts: 5 }],
    [12, { startParts: 5, days: 9 }],
    [13, { startParts: 4 }],
    [16, { days: 11 }],
  ],
};

const changesBy = (preset: Preset, players: number) => PRESET_ROWS[preset].findLast(([from]) => players >= from)?.[1];

/** A field of the setup comes first, then its preset for this table, then the book. */
export function seasonOf(setup: Setup, players: number): Season {
  const base = setup.preset ? { ...BY_THE_BOOK, ...changesBy(setup.preset, players) } : BY_THE_BOOK;
  const roles = {} as Season['roles'];
  for (const role of SPECIAL_ROLES) roles[role] = setup.roles?.[role] ?? 1;
  return {
    name: setup.name ?? '',
    preset: setup.preset ?? null,
    baddies: setup.baddies,
    poltergeist: setup.poltergeist,
    autoAction: setup.autoAction,
    revealRoles: setup.revealRoles,
    roles,
    baddieCount: setup.baddieCount ?? base.baddieCount,
    startParts: setup.startParts ?? base.startParts,
    partsNeeded: setup.partsNeeded ?? base.partsNeeded,
    days: setup.days ?? base.days,
    closetPlaces: setup.closetPlaces ?? base.closetPlaces,
    publicTrust: setup.publicTrust ?? base.publicTrust,
    selfVoteInRelease: setup.selfVoteInRelease ?? base.selfVoteInRelease,
    factShowsSide: setup.factShowsSide ?? base.factShowsSide,
    dreamcatcherLasts: setup.dreamcatcherLasts ?? base.dreamcatcherLasts,
  };
}

/** `bus-already-whole`: the bus would start with all the parts that it needs, or more. */
export type SeasonProblem = 'bus-already-whole';

/** Why a setup whose fields are each in range can't be dealt. */
export function seasonProblem(setup: Setup, players: number): SeasonProblem | null {
  const { startParts, partsNeeded } = seasonOf(setup, players);
  return startParts >= partsNeeded ? 'bus-already-whole' : null;
}

/** A problem as the command line words it. Screens have their own words. */
export const describeProblem = (problem: SeasonProblem, { startParts, partsNeeded }: Season): string =>
  ({
    'bus-already-whole': `the bus must start with fewer parts than it needs, but has ${startParts} of ${partsNeeded}`,
  })[problem];
