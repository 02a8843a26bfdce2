import type { Staging } from '../core/scenario';
import { DEFAULT_SETUP } from './deck';
import { openingState, ROLES, type ActionName, type Forest } from './state';

export const staging: Staging<Forest> = {
  actions: ['eat', 'rob', 'restore', 'dig', 'suspect'] satisfies ActionName[],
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
