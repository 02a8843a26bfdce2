import type { Staging } from '../core/scenario';
import { DEFAULT_SETUP } from './deck';
import { NIGHT_ORDER, ROLES } from './names';
import { openingState } from './state';
import type { Forest } from './types';

export const staging: Staging<Forest> = {
  actions: NIGHT_ORDER,
  answers: [],
  tableFields: [],
  rigFields: {},

  open(table) {
    const roles = table.roles.map((role) => role.oneOf(ROLES, 'role'));
    const { revealRoles } = table.field('options').fields(['revealRoles'], 'option');
    return openingState(roles, revealRoles.boolean(DEFAULT_SETUP.revealRoles));
  },

  alive: ({ animals }) => animals.flatMap(({ gone }, seat) => (gone ? [] : seat)),

  report({ animals }, _, names) {
    const exiles = animals.flatMap(({ gone, role }, seat) => (gone === 'exiled' ? [[names[seat], role]] : []));
    return { revealed: Object.fromEntries(exiles) as object };
  },

  named: (notice) => notice,
};
