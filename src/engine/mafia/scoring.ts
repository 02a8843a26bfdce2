import { ballotsIn, type Seat } from '../core';
import { award, voteHonours, type Played, type Scoring } from '../core/scoring';
import { abilityOf, has, isThreat, sideOf, type Card, type Effect } from './card';
import { FILLER } from './cards';
import { cardIn, pilesFor } from './deck';
import { livingSeats, partnersOf, playerAt, type State } from './state';
import type { Deed, Mafia, MafiaEvent } from './types';

/** Besides those for voting. */
export type MafiaHonour = 'hunch' | 'sleuth' | 'lifesaver';

type Closed = Played<State, MafiaEvent>;

const secretsIn = ({ events }: Closed) => events.flatMap((event) => ('secret' in event ? event.secret : []));

/** The deeds of a phase that happened, and had one of these effects. */
function deedsWith(phase: Closed, ...effects: Effect[]): Deed[] {
  return secretsIn(phase).flatMap((deed) => {
    if (deed.type !== 'deed' || deed.stopped) return [];
    const ability = abilityOf(playerAt(phase.before, deed.by).card, deed.do);
    return ability && effects.some((effect) => has(ability, effect)) ? deed : [];
  });
}

/** Those who stood between an attack and another player. */
function saversIn(phase: Closed): Seat[] {
  const blows = secretsIn(phase).filter((secret) => secret.type === 'blow');
  const isAttacked = (seat: Seat | undefined) => blows.some(({ on, guard }) => seat === on || seat === guard);
  const protectors = deedsWith(phase, 'protect').filter(({ by, targets: [on] }) => on !== by && isAttacked(on));
  return [...protectors.map(({ by }) => by), ...blows.flatMap(({ on, guard }) => (guard === on ? [] : (guard ?? [])))];
}

/** Every ending that these cards can bring about. Whoever only has to survive wins beside another ending. */
export function endingsOf(cards: readonly Card[]): string[] {
  const loners = cards.filter(({ goal }) => goal && goal !== 'survive').map(sideOf);
  return ['town', ...(cards.some(({ team }) => team === 'mafia') ? ['mafia'] : []), ...new Set(loners), 'draw'];
}

export const scoring: Scoring<Mafia, MafiaEvent> = {
  fates: ({ players, winners }) =>
    players.map(({ role, team, gone }, seat) => ({
      side: role && team ? sideOf({ id: role, team }) : '',
      roles: role ? [role] : [],
      survived: !gone,
      won: winners.includes(seat),
    })),

  honours(played, end) {
    const hides = (seat: Seat) => isThreat(playerAt(end, seat).card);
    const votes = played.map(({ before, queue }) => ({
      candidates: livingSeats(before),
      ballots: ballotsIn(queue).map(({ seat, move }) => ({ by: seat, on: Number(move.vote) })),
    }));
    const suspicions = played
      .flatMap(secretsIn)
      .flatMap((one) => (one.type === 'suspicion' && !hides(one.by) ? one : []));
    const hunches = suspicions.flatMap(({ by, on }) => (hides(on) ? by : []));
    const checks = played.flatMap((phase) => deedsWith(phase, 'learn-team', 'learn-role'));
    const finds = checks.flatMap(({ by, targets: [on = by] }) => (hides(on) && !hides(by) ? by : []));
    return [
      ...voteHonours(votes, hides),
      ...award('hunch' satisfies MafiaHonour, hunches, { least: 2, tries: suspicions.map(({ by }) => by) }),
      ...award('sleuth' satisfies MafiaHonour, finds),
      ...award('lifesaver' satisfies MafiaHonour, played.flatMap(saversIn)),
    ];
  },

  choices({ players }, setup) {
    const piles = pilesFor(setup, players.length);
    const hidden = piles.filter(({ card, count }) => count > players.filter(({ role }) => role === card.id).length);
    return {
      winners: endingsOf(piles.map(({ card }) => card)),
      roles: hidden.flatMap(({ card }) => (card.id === FILLER ? [] : card.id)),
      seats: players.flatMap(({ role }, seat) => (role ? [] : seat)),
    };
  },

  ownName: (setup, id) => cardIn(setup, id)?.name,

  // It goes by whom they named, since they can't know that a check was moved.
  toldOf(seat, played, now) {
    const checks = played.flatMap((phase) => deedsWith(phase, 'learn-team', 'learn-role'));
    const checked = checks.flatMap(({ by, named: [on = by] }) => (by === seat && on !== seat ? on : []));
    return [...partnersOf(now, playerAt(now, seat)), ...checked];
  },
};
