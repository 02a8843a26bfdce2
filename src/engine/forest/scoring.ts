import { ballotsIn, type Seat } from '../core';
import { award, voteHonours, type Played, type Scoring } from '../core/scoring';
import { countIn, SPECIALS } from './deck';
import { TEAMS, type Effect, type Winner } from './names';
import { CARDS } from './roles';
import { animalAt, livingSeats, seatsWhere, type State } from './state';
import type { Forest, ForestEvent } from './types';

/** Besides those for voting. */
export type ForestHonour = 'hunch' | 'digger' | 'provider';

type History = readonly Played<State, ForestEvent>[];

const deedsIn = (played: History) =>
  played.flatMap(({ events }) =>
    events.flatMap((event) => ('secret' in event && 'effect' in event.secret ? event.secret : [])),
  );

export const scoring: Scoring<Forest, ForestEvent> = {
  fates: ({ animals }) =>
    animals.map(({ role, gone }) => ({ side: role ? TEAMS[role] : '', roles: role ? [role] : [], survived: !gone })),

  honours(played, end) {
    const hides = (seat: Seat) => TEAMS[animalAt(end, seat).role] === 'predators';
    const votes = played.map(({ before, queue }) => ({
      candidates: livingSeats(before),
      ballots: ballotsIn(queue).map(({ seat, move }) => ({ by: seat, on: Number(move.vote) })),
    }));
    const deeds = deedsIn(played);
    const doers = (effect: Effect) => deeds.flatMap((deed) => (deed.effect === effect ? deed.by : []));
    const suspicions = deeds.filter(({ type, by }) => type === 'suspect' && !hides(by));
    const hunches = suspicions.flatMap(({ by, on }) => (hides(on) ? by : []));
    return [
      ...voteHonours(votes, hides),
      ...award('hunch' satisfies ForestHonour, hunches, { least: 2, tries: suspicions.map(({ by }) => by) }),
      ...award('digger' satisfies ForestHonour, doers('found-predator')),
      ...award('provider' satisfies ForestHonour, doers('refilled')),
    ];
  },

  choices: ({ deck, animals }) => ({
    winners: ['herbivores', 'predators', 'draw'] satisfies Winner[],
    roles: SPECIALS.filter((role) => countIn(deck, role) > animals.filter((animal) => animal.role === role).length),
    seats: animals.flatMap(({ role }, seat) => (role ? [] : seat)),
  }),

  toldOf(seat, played, now) {
    const { faction } = CARDS[animalAt(now, seat).role];
    const pack = faction ? seatsWhere(now, ({ role }) => CARDS[role].faction === faction) : [];
    return [...pack, ...deedsIn(played).flatMap(({ type, by, on }) => (type === 'dig' && by === seat ? on : []))];
  },
};
