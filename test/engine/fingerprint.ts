// Digests of all that the audit asks of a game's rules, over seeded games.
// The pins depend on every choice made here, so this file shares no way of playing with other tests.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { draw, enqueue, newsIn, noticesFor, refusalOf, shuffle } from '../../src/engine/core';
import { diceOf } from './dice';

const PARTS = ['setups', 'deal', 'turn', 'board', 'news', 'notices', 'view', 'menu', 'speaker', 'faction', 'refusals'];
const FIELDS = ['on', 'to', 'delta', 'timer'];
const MAX_PHASES = 300;

/** JSON that is the same whenever the audit takes two values for the same: fields are sorted, undefined ones left out. */
function canonical(value) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const names = Object.keys(value).filter((name) => value[name] !== undefined);
  return `{${names
    .sort()
    .map((name) => `"${name}":${canonical(value[name])}`)
    .join()}}`;
}

/** The table sizes that a setup can be dealt to. */
function sizesFor(game, setup) {
  if (!v.is(game.setupSchema, setup)) return [];
  const { min, max } = game.players;
  const sizes = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  return sizes.filter((players) => game.setupProblem(setup, players) === null);
}

function actionFrom(offer, dice) {
  const move = { do: offer.do };
  for (const field of FIELDS) if (offer[field]) move[field] = draw(dice, offer[field]);
  return offer.prefer ? { ...move, prefer: shuffle(dice, offer.prefer).slice(0, 2) } : move;
}

/** A seat's ballot and action, at random. With `only`, it casts no ballot and takes no action but those. */
function movesFrom(menu, only, dice) {
  const offers = menu.actions.filter((offer) => !offer.unavailable && (!only || only.includes(offer.do)));
  const moves = [
    !only && menu.ballot.length > 0 && { vote: draw(dice, menu.ballot) },
    offers.length > 0 && actionFrom(draw(dice, offers), dice),
  ];
  return moves.filter((move) => move && dice.roll(6) > 0);
}

/** Moves to be judged but not played. Between them they earn every kind of refusal. */
function doubtfulMoves(menu, seat, queue) {
  const ballots = [null, seat, 0, 63, 'lock', 'nonsense'].map((vote) => ({ vote }));
  const actions = menu.actions.flatMap((offer) => {
    const fields = Object.fromEntries(FIELDS.filter((name) => offer[name]).map((name) => [name, offer[name][0]]));
    const changes = [{}, { on: seat }, { on: undefined }, { to: 63 }, { delta: 9 }, { timer: 9 }, { prefer: [seat] }];
    return changes.map((change) => ({ do: offer.do, ...fields, ...change }));
  });
  return [...ballots, { do: null }, { do: 'nonsense' }, ...actions, ...queue.map(({ move }) => move)];
}

/** Plays one game, and passes each thing that the audit would compare to `note`. */
function play(game, { setup, players, only }, seed, note) {
  const seats = [...Array(players).keys()];
  const choices = diceOf(`${seed} players`);
  let [state, events] = [game.deal(setup, players, diceOf(`${seed} deal`)), []];
  note('deal', [game.board(state), seats.map((seat) => game.view(state, seat))]);

  for (let phase = 0; phase < MAX_PHASES; phase++) {
    const turn = game.turn(state);
    const menus = seats.map((seat) => game.menu(state, seat));
    const speakers = seats.map((seat) => game.speaker(state, seat));
    note('turn', turn);
    note('board', game.board(state));
    note('news', newsIn(events));
    note('speaker', speakers);
    for (const seat of seats) {
      note('notices', noticesFor(events, seat));
      note('view', game.view(state, seat));
      note('faction', game.faction(state, seat));
    }
    // A seat that nobody speaks for is sent no menu, and can declare nothing.
    const voiced = seats.filter((seat) => speakers[seat] !== null);
    for (const seat of voiced) note('menu', menus[seat]);
    if (turn.winner) return;

    let queue = [];
    for (const seat of shuffle(choices, voiced)) {
      const judge = (move) => refusalOf(game, state, queue, { seat, move }, menus[seat]);
      note('refusals', doubtfulMoves(menus[seat], seat, queue).map(judge).join());
      for (const move of movesFrom(menus[seat], only, choices)) {
        if (!judge(move)) queue = enqueue(queue, { seat, move });
      }
      // Now and then a seat takes a move back.
      const takenBack = [{ vote: null }, { do: null }][choices.roll(30)];
      if (takenBack && !judge(takenBack)) queue = enqueue(queue, { seat, move: takenBack });
    }
    ({ state, events } = game.resolve(state, queue, diceOf(`${seed} ${phase}`)));
  }
  throw new Error('The game does not end');
}

/** A digest for each part of the rules. `setups` are only judged, valid or not. Each of `tables` is played to its end. */
export function fingerprint(game, { setups, tables }) {
  const hashes = Object.fromEntries(PARTS.map((part) => [part, createHash('sha256')]));
  const note = (part, value) => hashes[part].update(`${canonical(value)}\n`);
  for (const setup of setups) note('setups', sizesFor(game, setup));
  tables.forEach((table, i) => play(game, table, table.seed ?? i, note));
  return Object.fromEntries(PARTS.map((part) => [part, hashes[part].digest('hex').slice(0, 16)]));
}
