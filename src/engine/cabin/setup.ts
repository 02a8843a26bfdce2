/** What a lobby or a season's file holds. `season.ts` fills in what it leaves out. */
import * as v from 'valibot';
import { SPECIAL_ROLES, type SpecialRole } from './names';

/** The range of each number. `name` is its length, and `roles` is how many there are of any one role. */
export const SEASON_LIMITS = {
  players: { min: 8, max: 20 },
  name: { min: 0, max: 60 },
  roles: { min: 0, max: 8 },
  baddieCount: { min: 1, max: 4 },
  startParts: { min: 0, max: 15 },
  partsNeeded: { min: 1, max: 16 },
  days: { min: 1, max: 20 },
  closetPlaces: { min: 1, max: 6 },
} as const;

export const SEASON_NUMBERS = ['baddieCount', 'startParts', 'partsNeeded', 'days', 'closetPlaces'] as const;
export type SeasonNumber = (typeof SEASON_NUMBERS)[number];

export const SEASON_SWITCHES = ['publicTrust', 'selfVoteInRelease', 'factShowsSide', 'dreamcatcherLasts'] as const;
export type SeasonSwitch = (typeof SEASON_SWITCHES)[number];

export const PRESETS = ['even'] as const;
export type Preset = (typeof PRESETS)[number];

export const BADDIE_DEALS = ['roles', 'plain'] as const;

/** The `message` of each issue that the schemas raise, for a screen to word. The issue's `path` gives the place. */
export type SetupFault =
  | 'not-an-object'
  | 'unknown-field'
  | 'missing-field'
  | 'not-a-choice'
  | 'not-a-switch'
  | 'not-text'
  | 'too-long'
  | 'not-a-whole-number'
  | 'out-of-range';

const fault = (code: SetupFault) => code;

const objectFault = ({ expected }: v.StrictObjectIssue) =>
  fault(expected === 'Object' ? 'not-an-object' : expected === 'never' ? 'unknown-field' : 'missing-field');

const Switch = v.boolean(fault('not-a-switch'));

const count = ({ min, max }: { min: number; max: number }) =>
  v.optional(
    v.pipe(
      v.number(fault('not-a-whole-number')),
      v.integer(fault('not-a-whole-number')),
      v.minValue(min, fault('out-of-range')),
      v.maxValue(max, fault('out-of-range')),
    ),
  );

/** The whole setup of rules 1. */
export const HouseRulesSchema = v.strictObject(
  {
    /** Whether the baddies also hold roles, or are dealt as classmates. */
    baddies: v.picklist(BADDIE_DEALS, fault('not-a-choice')),
    poltergeist: Switch,
    /** Whether silence by day means a random action, or staying home. */
    autoAction: Switch,
    revealRoles: Switch,
  },
  objectFault,
);
export type HouseRules = v.InferOutput<typeof HouseRulesSchema>;

type RoleEntries = Record<SpecialRole, ReturnType<typeof count>>;
const ROLE_ENTRIES = Object.fromEntries(SPECIAL_ROLES.map((role) => [role, count(SEASON_LIMITS.roles)])) as RoleEntries;

/** The setup of rules 2: the house rules, and whatever a season changes. */
export const SetupSchema = v.strictObject(
  {
    ...HouseRulesSchema.entries,
    name: v.optional(v.pipe(v.string(fault('not-text')), v.maxLength(SEASON_LIMITS.name.max, fault('too-long')))),
    preset: v.optional(v.picklist(PRESETS, fault('not-a-choice'))),
    /** How many cards of each role the deck has. */
    roles: v.optional(
      v.pipe(
        // To valibot an empty list is an object with no fields.
        v.custom<object>((value) => !Array.isArray(value), fault('not-an-object')),
        v.strictObject(ROLE_ENTRIES, objectFault),
      ),
    ),
    baddieCount: count(SEASON_LIMITS.baddieCount),
    startParts: count(SEASON_LIMITS.startParts),
    partsNeeded: count(SEASON_LIMITS.partsNeeded),
    days: count(SEASON_LIMITS.days),
    closetPlaces: count(SEASON_LIMITS.closetPlaces),
    /** Whether everyone's trust is on the board, or each player sees only their own. */
    publicTrust: v.optional(Switch),
    /** Whether whoever casts no ballot votes for themselves in a vote on whom to release, as in one on whom to lock. */
    selfVoteInRelease: v.optional(Switch),
    /** Whether the Psychologist learns an inmate's side along with their role. */
    factShowsSide: v.optional(Switch),
    /** Whether a dreamcatcher works for good, or only on the next day. */
    dreamcatcherLasts: v.optional(Switch),
  },
  objectFault,
);
export type Setup = v.InferOutput<typeof SetupSchema>;

export const DEFAULT_SETUP: Setup = { baddies: 'roles', poltergeist: true, autoAction: true, revealRoles: false };
