import { COMMON_REASONS, shuffle, type Game } from '../core';
import { resolveDay } from './day';
import { cardsOf, deckFor, deckOf, deckProblem, DEFAULT_SETUP, SetupSchema } from './deck';
import { winnerOf } from './ending';
import { PLAYERS, ROLES, TEAMS } from './names';
import { nightOffer, resolveNight } from './night';
import { REASONS } from './reasons';
import { CARDS } from './roles';
import { animalAt, draftOf, livingSeats, openingState, revealedRole, seatsWhere } from './state';
import type { Forest } from './types';

export { contest } from './contest';
export { staging } from './scenario';
export type * from './types';

/** Nobody claims to be a predator. The Mole comes first, as the claim that matters most. */
const CLAIMED_ROLES = ['mole', ...ROLES.filter((role) => role !== 'mole' && TEAMS[role] === 'herbivores')];

export const forest: Game<Forest, 'forest'> = {
  id: 'forest',
  rules: 1,
  players: PLAYERS,
  phases: { night: { seconds: 60, actions: true }, day: { seconds: 180, actions: false } },
  claims: {
    roles: CLAIMED_ROLES,
    sides: ['predators', 'herbivores'],
    plans: [],
    reasons: [...COMMON_REASONS, ...REASONS],
  },

  setupSchema: SetupSchema,
  defaultSetup: DEFAULT_SETUP,
  setupProblem: deckProblem,
  deal: (setup, players, dice) => openingState(shuffle(dice, cardsOf(deckFor(setup, players))), setup.revealRoles),

  turn(state) {
    const awaited = state.winner ? [] : livingSeats(state);
    const speakers = state.phase.kind === 'day' ? awaited : [];
    const { kind, number } = state.phase;
    return { phase: { kind, number }, winner: state.winner, awaited, speakers, notes: !state.winner };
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
    return state.phase.kind === 'day'
      ? { ballot: livingSeats(state), actions: [] }
      : { ballot: [], actions: [nightOffer(state, animal)] };
  },

  speaker: (state, seat) => (animalAt(state, seat).gone ? null : seat),

  faction(state, seat) {
    const { role, gone } = animalAt(state, seat);
    return gone ? null : (CARDS[role].faction ?? null);
  },

  resolve(state, queue, dice) {
    const { kind, number } = state.phase;
    const draft = draftOf(state);
    const events = kind === 'night' ? resolveNight(draft, queue, dice) : resolveDay(draft, queue);

    const firstNight = kind === 'night' && number === 1;
    draft.quiet = firstNight || livingSeats(draft).length < livingSeats(state).length ? 0 : state.quiet + 1;
    draft.winner = winnerOf(draft);
    if (!draft.winner) draft.phase = kind === 'night' ? { kind: 'day', number } : { kind: 'night', number: number + 1 };
    return { state: draft, events };
  },
};

export const versions = [forest] as const;
