import { actionsIn, COMMON_REASONS, isBallot, type Game } from '../core';
import { deal } from './deal';
import { gistOf } from './gist';
import { menuOf } from './menu';
import { ROLES, type CommonAction, type Side } from './names';
import { phasesAfter } from './phases';
import { clashesWith } from './public-rules';
import { REASONS } from './reasons';
import { resolve } from './resolve';
import { scoring } from './scoring';
import { seasonOf, seasonProblem } from './season';
import { DEFAULT_SETUP, HouseRulesSchema, SEASON_LIMITS, SetupSchema } from './setup';
import { characterAt, isReal } from './state';
import type { Cabin } from './types';
import { boardOf, turnOf, viewOf } from './views';

export { contest } from './contest';
export { ACTION_FACTS, ROLE_FACTS, type ActionFacts, type RoleFacts } from './facts';
export * from './names';
export { cabinStaging as staging } from './scenario';
export * from './public-rules';
export * from './public-tally';
export * from './season';
export * from './setup';
export type * from './types';

/** The newest rules. */
export const cabin: Game<Cabin, 'cabin'> = {
  id: 'cabin',
  rules: 2,
  players: SEASON_LIMITS.players,
  phases: {
    night: { seconds: 240, closesAt: 18, actions: true },
    morning: { seconds: 120, closesAt: 21, actions: false },
    day: { seconds: 90, closesAt: 0, actions: true },
  },
  claims: {
    roles: ROLES,
    sides: ['baddies', 'graduates'] satisfies Side[],
    plans: ['scavenge', 'install', 'guard-bus', 'guard-garage'] satisfies CommonAction[],
    reasons: [...COMMON_REASONS, ...REASONS],
  },
  scoring,

  setupSchema: SetupSchema,
  defaultSetup: DEFAULT_SETUP,
  setupProblem: seasonProblem,
  deal: (setup, players, dice) => deal(setup, players, dice, 2),

  turn: turnOf,
  phasesAfter: (phase, setup = DEFAULT_SETUP, players = SEASON_LIMITS.players.min) =>
    phasesAfter(phase, seasonOf(setup, players).days),
  board: boardOf,
  view: viewOf,
  menu: menuOf,

  lendsVoices: true,
  hidesWhoActs: true,
  speaker(state, seat) {
    const character = characterAt(state, seat);
    return isReal(character) ? seat : character.cloner;
  },

  faction(state, seat) {
    const character = characterAt(state, seat);
    return character.side === 'baddies' && isReal(character) ? 'baddies' : null;
  },

  clashes: (_, queue, { seat, move }) =>
    !isBallot(move) && actionsIn(queue).some((other) => other.seat !== seat && clashesWith(move.do, other.move)),

  gist: gistOf,
  resolve: (state, queue, dice) => resolve(state, queue, dice),
};

/** Rules 1 have no seasons, and in them a trap that was changed spends nothing (see `day/intents.ts`). */
const firstRules: Game<Cabin, 'cabin'> = {
  ...cabin,
  rules: 1,
  players: { min: 8, max: 16 },
  setupSchema: HouseRulesSchema,
  deal: (setup, players, dice) => deal(setup, players, dice, 1),
};

export const versions = [cabin, firstRules] as const;
