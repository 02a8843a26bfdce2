import type { Staging } from '../core/scenario';
import { DEFAULT_SETUP } from './deck';
import { HOUSE_RULES, TIES } from './house-rules';
import { NIGHT_ORDER, ROLES } from './names';
import { openingState } from './state';
import type { Forest } from './types';

export const staging: Staging<Forest> = {
  actions: NIGHT_ORDER,
  answers: [],
  tableFields: [],
  rigFields: {},
  optionalPhases: ['last-words'],

  open(table) {
    const roles = table.roles.map((role) => role.oneOf(ROLES, 'role'));
    const options = table.field('options').fields(['revealRoles', ...HOUSE_RULES], 'option');
    return openingState(roles, options.revealRoles.boolean(DEFAULT_SETUP.revealRoles), {
      parity: options.parity.boolean(false),
      secretBallot: options.secretBallot.boolean(false),
      tie: options.tie.given ? options.tie.oneOf(TIES, 'rule for a tie') : 'nobody',
      lastWords: options.lastWords.boolean(false),
    });
  },

  alive: ({ animals }) => animals.flatMap(({ gone }, seat) => (gone ? [] : seat)),

  report({ animals }, _, names) {
    const exiles = animals.flatMap(({ gone, role }, seat) => (gone === 'exiled' ? [[names[seat], role]] : []));
    return { revealed: Object.fromEntries(exiles) as object };
  },

  named: (notice) => notice,
};
