import fc from 'fast-check';
import {
  PRESETS,
  SEASON_LIMITS,
  SEASON_NUMBERS,
  SEASON_SWITCHES,
  seasonProblem,
  SPECIAL_ROLES,
} from '../../../src/engine/cabin';

const HOUSE_RULES = {
  baddies: fc.constantFrom('roles', 'plain'),
  poltergeist: fc.boolean(),
  autoAction: fc.boolean(),
  revealRoles: fc.boolean(),
};

/** The book's season, under any house rules. */
export const setups = fc.record(HOUSE_RULES, { noNullPrototype: true });

const each = (names, arbitraryOf) => Object.fromEntries(names.map((name) => [name, arbitraryOf(name)]));
const SIZES = Array.from({ length: 13 }, (_, i) => 8 + i);

/** Any season that can be dealt to every table. Each field that a season may leave out is now and then left out. */
export const seasons = fc
  .record(
    {
      ...HOUSE_RULES,
      preset: fc.constantFrom(...PRESETS),
      roles: fc.record(
        each(SPECIAL_ROLES, () => fc.oneof(fc.nat(2), fc.integer(SEASON_LIMITS.roles))),
        { requiredKeys: [], noNullPrototype: true },
      ),
      ...each(SEASON_NUMBERS, (name) => fc.integer(SEASON_LIMITS[name])),
      ...each(SEASON_SWITCHES, () => fc.boolean()),
    },
    { requiredKeys: Object.keys(HOUSE_RULES), noNullPrototype: true },
  )
  .filter((setup) => SIZES.every((players) => seasonProblem(setup, players) === null));
