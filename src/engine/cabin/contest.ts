import type { Contest } from '../core/contest';
import { SIDES } from './names';
import { DEFAULT_SETUP, SetupSchema } from './setup';
import type { Cabin } from './types';

export const contest: Contest<Cabin> = {
  sides: SIDES,
  outcomes: SIDES,
  sideOf: (view) => view.side,

  defaultPlayers: 11,
  options: {
    baddies: { value: 'KIND', help: ['roles (default), or plain: baddies are dealt as classmates'] },
    'no-poltergeist': { help: ["the poltergeist doesn't roll"] },
    'no-auto-action': { help: ['whoever declares nothing by day stays home'] },
  },
  setupFrom: ({ has, text, oneOf }) => ({
    baddies: oneOf('--baddies', text('baddies') ?? DEFAULT_SETUP.baddies, SetupSchema.entries.baddies.options),
    poltergeist: !has('no-poltergeist'),
    autoAction: !has('no-auto-action'),
    revealRoles: has('reveal-roles'),
  }),
  describe: (setup) => setup,
};
