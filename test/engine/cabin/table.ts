import { cabin } from '../../../src/engine/cabin';
import { openingState } from '../../../src/engine/cabin/deal';
import { resolve } from '../../../src/engine/cabin/resolve';
import { cabinStaging } from '../../../src/engine/cabin/scenario';
import { enqueue, newsIn, noticesFor, refusalOf } from '../../../src/engine/core';
import { diceOf } from '../dice';

export const baddie = (role = 'classmate') => ({ role, side: 'baddies' });

/** Fills a table: three classmates and two plain baddies. */
export const CROWD = { x: 'classmate', y: 'classmate', z: 'classmate', b1: baddie(), b2: baddie() };

/**
 * A game told as a story. A move is a sentence: "ann vote bob", "ann follow bob", "ann redirect bob cy",
 * "ann mass-trap bob 2", "ann photos bob -1", "ann clone bob cy". The poltergeist and automatic actions are off unless
 * asked for. Phases that the story skips pass quietly, and a night with no ballot votes for release.
 */
export function table(seats, options = {}) {
  const { seed = 0, bus, garage = 0, trust = {}, closet = [], lost = {}, version = 2, ...rules } = options;
  const names = Object.keys(seats);
  const seat = (name) => {
    if (!names.includes(name)) throw new Error(`No seat is called ${name}`);
    return names.indexOf(name);
  };
  const dice = diceOf(seed);
  const hands = Object.values(seats).map((hand) =>
    typeof hand === 'string' ? { role: hand, side: 'graduates' } : hand,
  );
  let state = openingState({ ...cabin.defaultSetup, poltergeist: false, autoAction: false, ...rules }, hands, version);
  Object.assign(state, { bus: bus ?? state.bus, garage });
  for (const [name, value] of Object.entries(trust)) state.characters[seat(name)].trust = value;
  for (const [name, value] of Object.entries(lost)) state.characters[seat(name)].lost = value;
  for (const name of closet) state.characters[seat(name)].inCloset = true;
  let roll;

  function declarationOf(sentence) {
    const [by, verb, ...words] = sentence.split(' ');
    const [first, second] = words;
    const move = verb === 'vote' ? { vote: names.includes(first) ? seat(first) : first } : { do: verb };
    if (verb === 'clone') move.prefer = words.map(seat);
    else if (verb !== 'vote' && first) move.on = seat(first);
    if (verb === 'redirect') move.to = seat(second);
    if (verb === 'photos') move.delta = Number(second);
    if (verb === 'mass-trap') move.timer = Number(second);
    return { seat: seat(by), move };
  }

  const namesOf = (list) => list?.map((one) => names[one]);
  const alive = () => namesOf(cabinStaging.alive(cabin.board(state)));

  function close(sentences) {
    if (state.ending) throw new Error('The game is over');
    const { kind } = state.phase;
    const quiet = kind === 'night' && !sentences.some((sentence) => sentence.includes(' vote '));
    const voters = quiet ? names.filter((name) => cabin.menu(state, seat(name)).ballot.length > 0) : [];
    let queue = [];
    const refused = [];
    for (const next of [...sentences, ...voters.map((name) => `${name} vote release`)].map(declarationOf)) {
      if (refusalOf(cabin, state, queue, next)) refused.push(names[next.seat]);
      else queue = enqueue(queue, next);
    }
    const before = alive();
    const outcome = resolve(state, queue, dice, roll);
    const { events } = outcome;
    state = outcome.state;
    if (kind === 'day') roll = undefined;
    const toldTo = (name) => noticesFor(events, seat(name)).map((notice) => cabinStaging.named(notice, names));
    return {
      refused,
      dropped: namesOf(cabinStaging.dropped(outcome)),
      died: before.filter((name) => !alive().includes(name)),
      told: Object.fromEntries(names.map((name) => [name, toldTo(name)])),
      news: newsIn(events),
      secrets: events.flatMap((event) => event.secret ?? []),
    };
  }

  const game = {
    seat,
    /** Passes quietly to the next phase of this kind. */
    until(kind) {
      while (state.phase.kind !== kind) close([]);
      return game;
    },
    night: (...moves) => game.until('night') && close(moves),
    morning: (...moves) => game.until('morning') && close(moves),
    day: (...moves) => game.until('day') && close(moves),
    /** Fixes the poltergeist's roll for the next day. */
    haunt(on, effect, what) {
      roll = { on: names.includes(on) ? seat(on) : on, effect };
      if (what) Object.assign(roll, effect === 'target' ? { to: seat(what) } : { do: what });
      return game;
    },
    menu: (name) => cabin.menu(state, seat(name)),
    view: (name) => cabin.view(state, seat(name)),
    speaker: (name) => names[cabin.speaker(state, seat(name))] ?? null,
    faction: (name) => cabin.faction(state, seat(name)),
    offer(name, action) {
      const offer = game.menu(name).actions.find((candidate) => candidate.do === action);
      return offer && { ...offer, on: namesOf(offer.on), tried: namesOf(offer.tried) };
    },
    get state() {
      return state;
    },
    get board() {
      return cabin.board(state);
    },
    get turn() {
      return cabin.turn(state);
    },
    get alive() {
      return alive();
    },
    get closet() {
      return namesOf(game.board.closet);
    },
    get trust() {
      return Object.fromEntries(game.board.characters.map((character, i) => [names[i], character.trust]));
    },
  };
  return game;
}
