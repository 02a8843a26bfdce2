import type { Action, Choice, Declaration, Seat } from '../../engine/core';
import type { Staging } from '../../engine/core/scenario';
import type { Game } from '../../engine/core';
import { quote, type JsonField } from './field';

/** What is needed to read a phase of a scenario: its game, the state before it, and the seats' names. */
export interface Context {
  game: Game;
  staging: Staging;
  state: unknown;
  names: string[];
  warn(message: string): void;
}

function readChoice(vote: JsonField, by: Seat, { game, staging, state, names }: Context): Choice | null {
  if (!vote.given) return null;
  const answer = staging.answers.find((word) => vote.is(String(word)));
  if (answer === undefined) return names.indexOf(vote.oneOf([...names, ...staging.answers.map(String)], 'name'));
  // A seat may be named like one of the game's answers. The word is then the answer if this ballot offers it.
  const isName = names.includes(vote.text()) && !game.menu(state, by).ballot.includes(answer);
  return isName ? vote.seat(names) : answer;
}

function readAction(move: JsonField, { staging, state, names, warn }: Context): Action {
  const { do: name, on, to, delta, timer } = move.fields(['by', 'do', 'on', 'to', 'delta', 'timer']);
  const action: Action = { do: name.given ? name.text('the name of an action') : null };
  if (action.do !== null && !staging.actions.includes(action.do) && !staging.ownActions?.(state).includes(action.do)) {
    warn(name.remark(`warning: this game has no action ${quote(action.do)}, so the move is refused`));
  }
  if (on.type === 'array') action.prefer = on.items().map((item) => item.seat(names));
  else if (on.given) action.on = on.seat(names);
  if (to.given) action.to = to.seat(names);
  if (delta.given) action.delta = delta.number();
  if (timer.given) action.timer = timer.number();
  return action;
}

/** Reads a move that is well formed. Whether it is legal is for the engine to say. */
export function readMove(move: JsonField, context: Context): Declaration {
  if (move.type !== 'object') move.expected('a move, such as {"by": "ann", "vote": "bob"}');
  const { by, vote, do: name } = move.fields(['by', 'vote', 'do', 'on', 'to', 'delta', 'timer']);
  const seat = by.seat(context.names);
  if (vote.present && name.present) move.fail('has both "vote" and "do"; write them as two moves');
  if (!vote.present && !name.present) move.fail('needs "vote" or "do"');

  if (vote.present) {
    move.fields(['by', 'vote'], 'ballot field');
    return { seat, move: { vote: readChoice(vote, seat, context) } };
  }
  const action = readAction(move, context);
  return { seat, move: context.staging.translate?.(context.state, seat, action) ?? action };
}
