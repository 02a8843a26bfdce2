import { advance, candidatesIn, COMMON_REASONS, dayTurn, EXTRA_DAY_PHASES, shuffle, type Game } from '../core';
import { resolveDay } from './day';
import { cardsOf, deckFor, deckOf, deckProblem, DEFAULT_SETUP, FirstSetupSchema, SetupSchema } from './deck';
import { winnerOf } from './ending';
import { PLAYERS, ROLES, TEAMS } from './names';
import { nightOffer, resolveNight } from './night';
import { REASONS } from './reasons';
import { CARDS } from './roles';
import { scoring } from './scoring';
import { animalAt, draftOf, livingSeats, openingState, revealedRole, seatsWhere } from './state';
import type { Forest } from './types';

export { contest } from './contest';
export { staging } from './scenario';
export type * from './types';

/** Nobody claims to be a predator. The Mole comes first, as the claim that matters most. */
const CLAIMED_ROLES = ['mole', ...ROLES.filter((role) => role !== 'mole' && TEAMS[role] === 'herbivores')];

const NIGHT = { seconds: 60, actions: true };
const DAY = { seconds: 180, actions: false };

/** The newest rules. */
export const forest: Game<Forest, 'forest'> = {
  id: 'forest',
  rules: 2,
  players: PLAYERS,
  phases: { night: { ...NIGHT, firstShare: 0.5 }, day: DAY, ...EXTRA_DAY_PHASES },
  claims: {
    roles: CLAIMED_ROLES,
    sides: ['predators', 'herbivores'],
    plans: [],
    reasons: [...COMMON_REASONS, ...REASONS],
  },
  scoring,

  setupSchema: SetupSchema,
  defaultSetup: DEFAULT_SETUP,
  setupProblem: deckProblem,
  deal: (setup, players, dice) =>
    openingState(shuffle(dice, cardsOf(deckFor(setup, players))), setup.revealRoles, setup),

  turn(state) {
    const { winner, houseRules } = state;
    const phase = { kind: state.phase.kind, number: state.phase.number };
    if (winner) return { phase, winner, awaited: [], speakers: [], notes: false };
    if (state.phase.kind === 'night') return { phase, winner, awaited: livingSeats(state), speakers: [], notes: true };
    return { phase, winner, ...dayTurn(houseRules, state.phase, livingSeats(state)) };
  },

  board: (state) => ({
    deck: deckOf(state.animals.map((animal) => animal.role)),
    animals: state.animals.map((animal) => ({
      gone: animal.gone,
      role: state.winner ? animal.role : revealedRole(state, animal),
    })),
    quiet: state.quiet,
  }),

  view(state, seat) {
    const { role, thefts } = animalAt(state, seat);
    const { faction } = CARDS[role];
    const pack = faction ? seatsWhere(state, (animal) => CARDS[animal.role].faction === faction) : [];
    return { role, team: TEAMS[role], pack, thefts };
  },

  menu(state, seat) {
    const animal = animalAt(state, seat);
    if (animal.gone || state.winner) return { ballot: [], actions: [] };
    return state.phase.kind === 'night'
      ? { ballot: [], actions: [nightOffer(state, animal)] }
      : { ballot: candidatesIn(state.phase, livingSeats(state)), actions: [] };
  },

  speaker: (state, seat) => (animalAt(state, seat).gone ? null : seat),

  faction(state, seat) {
    const { role, gone } = animalAt(state, seat);
    return gone ? null : (CARDS[role].faction ?? null);
  },

  resolve(state, queue, dice) {
    const { phase } = state;
    const draft = draftOf(state);
    const { events, next } =
      phase.kind === 'night'
        ? { events: resolveNight(draft, queue, dice), next: undefined }
        : resolveDay(draft, phase, queue, dice);
    advance(draft, { next, hasAnyoneLeft: livingSeats(draft).length < livingSeats(state).length }, winnerOf);
    return { state: draft, events };
  },
};

/** Rules 1 have no house rule but `revealRoles`, and their first night is as long as any other. */
const firstRules: Game<Forest, 'forest'> = {
  ...forest,
  rules: 1,
  phases: { night: NIGHT, day: DAY },
  setupSchema: FirstSetupSchema,
};

export const versions = [forest, firstRules] as const;
