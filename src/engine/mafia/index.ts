import { candidatesIn, closeDayPhase, COMMON_REASONS, dayTurn, EXTRA_DAY_PHASES } from '../core';
import { advance, shuffle } from '../core';
import type { DayPhase, Declaration, Dice, Game } from '../core';
import { abilitiesOf, ballotWeightOf, factionOf } from './card';
import { SHIPPED_IDS } from './cards';
import { cardsFor, deckProblem, DEFAULT_SETUP, SetupSchema } from './deck';
import { winnerOf, winningSeats } from './ending';
import { PLAYERS } from './named-decks';
import { resolveNight } from './night';
import { nightOffers } from './night/menu';
import { REASONS } from './reasons';
import { scoring } from './scoring';
import { depart, draftOf, isRevealed, livingSeats, openingState, partnersOf, playerAt, usesLeft } from './state';
import { gistOf, type State } from './state';
import type { Mafia, MafiaEvent, View } from './types';

export { contest } from './contest';
export { staging } from './scenario';
export type * from './types';

/** Closes a vote, a run-off or last words. `next` is set if the day goes on. */
function resolveDay(draft: State, phase: DayPhase, queue: readonly Declaration[], dice: Dice) {
  const weightOf = (seat: number) => ballotWeightOf(playerAt(draft, seat).card);
  const { events, next, exile } = closeDayPhase(draft.houseRules, phase, queue, dice, weightOf);
  const departure: MafiaEvent[] =
    exile === undefined ? [] : [{ to: 'all', news: depart(draft, playerAt(draft, exile), 'exiled') }];
  return { events: [...events, ...departure], next };
}

export const mafia: Game<Mafia, 'mafia'> = {
  id: 'mafia',
  rules: 1,
  players: PLAYERS,
  phases: { night: { seconds: 60, actions: true }, day: { seconds: 180, actions: false }, ...EXTRA_DAY_PHASES },
  /** A deck's own cards can be claimed too. */
  claims: { roles: SHIPPED_IDS, sides: ['mafia', 'town'], plans: [], reasons: [...COMMON_REASONS, ...REASONS] },
  scoring,

  setupSchema: SetupSchema,
  defaultSetup: DEFAULT_SETUP,
  setupProblem: deckProblem,
  deal: ({ deck, ...houseRules }, players, dice) =>
    openingState(shuffle(dice, cardsFor({ deck }, players)), houseRules),

  turn(state) {
    const { winner, houseRules } = state;
    const phase = { kind: state.phase.kind, number: state.phase.number };
    if (winner) return { phase, winner, awaited: [], speakers: [], notes: false };
    if (state.phase.kind === 'night') return { phase, winner, awaited: livingSeats(state), speakers: [], notes: true };
    return { phase, winner, ...dayTurn(houseRules, state.phase, livingSeats(state)) };
  },

  board: (state) => ({
    players: state.players.map((player) => {
      const { gone, card } = player;
      const isShown = state.winner !== null || isRevealed(state, player);
      return { gone, role: isShown ? card.id : null, team: isShown ? card.team : null };
    }),
    quiet: state.quiet,
    winners: winningSeats(state),
  }),

  view(state, seat) {
    const player = playerAt(state, seat);
    const { card, survives } = player;
    const left: View['uses'] = {};
    for (const { id, uses } of abilitiesOf(card)) if (uses !== undefined) left[id] = usesLeft(player, id, uses);
    return { role: card.id, team: card.team, partners: partnersOf(state, player), uses: left, survives };
  },

  menu(state, seat) {
    const player = playerAt(state, seat);
    if (player.gone || state.winner) return { ballot: [], actions: [] };
    return state.phase.kind === 'night'
      ? { ballot: [], actions: nightOffers(state, player) }
      : { ballot: candidatesIn(state.phase, livingSeats(state)), actions: [] };
  },

  speaker: (state, seat) => (playerAt(state, seat).gone ? null : seat),

  faction(state, seat) {
    const { card, gone } = playerAt(state, seat);
    return gone ? null : factionOf(card);
  },

  gist: gistOf,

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

export const versions = [mafia] as const;
