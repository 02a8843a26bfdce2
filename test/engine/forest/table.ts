import { enqueue, newsIn, noticesFor, refusalOf } from '../../../src/engine/core';
import { forest } from '../../../src/engine/forest';
import { openingState } from '../../../src/engine/forest/state';
import { diceOf } from '../dice';

/** A game told as a story, in sentences such as "ann eat bob" and "ann vote bob". Skipped phases pass quietly. */
export function table(seats, { seed = 0, revealRoles = false, ...houseRules } = {}) {
  const names = Object.keys(seats);
  const dice = diceOf(seed);
  let state = openingState(Object.values(seats), revealRoles, houseRules);
  const alive = () => names.filter((_, seat) => !forest.board(state).animals[seat].gone);

  function close(sentences) {
    let queue = [];
    const refused = [];
    for (const [by, verb, name] of sentences.map((sentence) => sentence.split(' '))) {
      const on = name ? names.indexOf(name) : null;
      const next = { seat: names.indexOf(by), move: verb === 'vote' ? { vote: on } : { do: verb, on } };
      if (refusalOf(forest, state, queue, next)) refused.push(by);
      else queue = enqueue(queue, next);
    }
    const before = alive();
    const { state: after, events } = forest.resolve(state, queue, dice);
    state = after;
    const told = Object.fromEntries(names.map((name, seat) => [name, noticesFor(events, seat)]));
    const secrets = events.flatMap(({ secret }) => secret ?? []);
    return { refused, told, secrets, news: newsIn(events), gone: before.filter((name) => !alive().includes(name)) };
  }

  function play(isDue, sentences) {
    while (!state.winner && !isDue(state.phase)) close([]);
    if (state.winner) throw new Error('The game is over');
    return close(sentences);
  }

  return {
    firstNight: (...moves) => close(moves),
    /** Whichever phase is open, such as a run-off. */
    next: (...moves) => close(moves),
    night: (...moves) => play(({ kind, number }) => kind === 'night' && number > 1, moves),
    day: (...moves) => play(({ kind }) => kind === 'day', moves),
    view: (name) => forest.view(state, names.indexOf(name)),
    menu: (name) => forest.menu(state, names.indexOf(name)),
    faction: (name) => forest.faction(state, names.indexOf(name)),
    roles: () => forest.board(state).animals.map(({ role }) => role),
    turn: () => forest.turn(state),
  };
}
