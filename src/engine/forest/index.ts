import { shuffle, type Game, type Seat } from '../core';
import { resolveDay } from './day';
import { cardsOf, deckFor, deckOf, deckProblem, DEFAULT_SETUP, SetupSchema } from './deck';
import { winnerOf } from './ending';
import { nightOffer, resolveNight } from './night';
import { draftOf, living, openingState, revealedRole, TEAMS, type Animal, type Forest, type State } from './state';

export { contest } from './contest';
export { staging } from './scenario';

function animalAt(state: State, seat: Seat): Animal {
  const animal = state.animals[seat];
  if (!animal) throw new RangeError(`There is no seat ${seat}`);
  return animal;
}

const seatsOf = (animals: Animal[]) => animals.map((animal) => animal.seat);

export const forest: Game<Forest> = {
  id: 'forest',
  rules: 1,
  players: { min: 5, max: 20 },
  phases: { night: { seconds: 60, actions: true }, day: { seconds: 180, actions: false } },
  claims: { roles: ['mole', 'beaver', 'hare'], sides: ['predators', 'herbivores'], plans: [] },

  setupSchema: SetupSchema,
  defaultSetup: DEFAULT_SETUP,
  setupProblem: deckProblem,
  deal: (setup, players, dice) => openingState(shuffle(dice, cardsOf(deckFor(setup, players))), setup.revealRoles),

  turn(state) {
    const awaited = state.winner ? [] : seatsOf(living(state));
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
    const pack = role === 'wolf' ? seatsOf(state.animals.filter((animal) => animal.role === 'wolf')) : [];
    return { role, team: TEAMS[role], pack, thefts };
  },

  menu(state, seat) {
    const animal = animalAt(state, seat);
    if (animal.gone || state.winner) return { ballot: [], actions: [] };
    return state.phase.kind === 'day'
      ? { ballot: seatsOf(living(state)), actions: [] }
      : { ballot: [], actions: [nightOffer(state, animal)] };
  },

  speaker: (state, seat) => (animalAt(state, seat).gone ? null : seat),

  faction(state, seat) {
    const { role, gone } = animalAt(state, seat);
    return role === 'wolf' && !gone ? 'pack' : null;
  },

  resolve(state, queue, dice) {
    const { kind, number } = state.phase;
    const draft = draftOf(state);
    const events = kind === 'night' ? resolveNight(draft, queue, dice) : resolveDay(draft, queue);

    const firstNight = kind === 'night' && number === 1;
    draft.quiet = firstNight || living(draft).length < living(state).length ? 0 : state.quiet + 1;
    draft.winner = winnerOf(draft);
    if (!draft.winner) draft.phase = kind === 'night' ? { kind: 'day', number } : { kind: 'night', number: number + 1 };
    return { state: draft, events };
  },
};

export const versions = [forest] as const;
