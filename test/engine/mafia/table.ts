import { enqueue, newsIn, noticesFor, refusalOf } from '../../../src/engine/core';
import { mafia, staging } from '../../../src/engine/mafia';
import { SHIPPED_CARDS } from '../../../src/engine/mafia/cards';
import { openingState } from '../../../src/engine/mafia/state';
import { diceOf } from '../dice';

/** A card of a table's own, of the town unless it says otherwise. */
export const card = (fields) => ({ id: 'own', name: 'Own', portrait: 'stranger', team: 'town', ...fields });

/** A card with one ability, `use`. */
export const able = (ability, fields = {}) => card({ abilities: [{ id: 'use', ...ability }], ...fields });

/** Enough Citizens to keep a game going. */
export const CROWD = { a: 'citizen', b: 'citizen', c: 'citizen', d: 'citizen', e: 'citizen' };

/**
 * A game told as a story, in sentences such as "mob kill a", "bus swap a b" and "a vote mob". A seat holds a card, or
 * the id of one that ships. The first night is a full one, and skipped phases pass quietly.
 */
export function table(seats, { seed = 0, ...houseRules } = {}) {
  const names = Object.keys(seats);
  const seatOf = (name) => names.indexOf(name);
  const dice = diceOf(seed);
  const cards = Object.values(seats).map((role) => SHIPPED_CARDS.find(({ id }) => id === role) ?? role);
  let state = openingState(cards, { firstNight: 'full', ...houseRules });
  const played = [];

  function moveOf(verb, [on, to]) {
    return verb === 'vote' ? { vote: on } : { do: verb, on, ...(to !== undefined && { to }) };
  }

  function close(sentences) {
    let queue = [];
    const refused = [];
    for (const [by, verb, ...targets] of sentences.map((sentence) => sentence.split(' '))) {
      const next = { seat: seatOf(by), move: moveOf(verb, targets.map(seatOf)) };
      if (refusalOf(mafia, state, queue, next)) refused.push(by);
      else queue = enqueue(queue, next);
    }
    const before = state;
    const { state: after, events } = mafia.resolve(before, queue, dice);
    state = after;
    played.push({ before, queue, events });
    const toldTo = (seat) => noticesFor(events, seat).map((notice) => staging.named(notice, names));
    const news = newsIn(events);
    return {
      refused,
      news,
      told: Object.fromEntries(names.map((name, seat) => [name, toldTo(seat)])),
      secrets: events.flatMap(({ secret }) => secret ?? []),
      gone: news.flatMap(({ who }) => names[who] ?? []),
    };
  }

  function play(kind, sentences) {
    while (!state.winner && state.phase.kind !== kind) close([]);
    if (state.winner) throw new Error('The game is over');
    return close(sentences);
  }

  return {
    night: (...moves) => play('night', moves),
    day: (...moves) => play('day', moves),
    /** Whichever phase is open, such as a run-off. */
    next: (...moves) => close(moves),
    view: (name) => mafia.view(state, seatOf(name)),
    partners: (name) => mafia.view(state, seatOf(name)).partners.map((seat) => names[seat]),
    /** Tonight's offers: for each, whom it may name, or why it is unavailable. */
    offers: (name) =>
      Object.fromEntries(
        mafia
          .menu(state, seatOf(name))
          .actions.map((one) => [one.do, one.unavailable ?? one.on.map((at) => names[at])]),
      ),
    faction: (name) => mafia.faction(state, seatOf(name)),
    board: () => mafia.board(state),
    turn: () => mafia.turn(state),
    ending: () => [state.winner, ...mafia.board(state).winners.map((seat) => names[seat])],
    honours: () =>
      Object.fromEntries(
        mafia.scoring.honours(played, state).map((one) => [one.kind, one.seats.map((at) => names[at])]),
      ),
    toldOf: (name) => mafia.scoring.toldOf(seatOf(name), played, state).map((seat) => names[seat]),
  };
}
