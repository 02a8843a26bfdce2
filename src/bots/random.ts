import { ACTION_FIELDS, draw, type Action, type Dice, type Offer } from '../engine/core';
import type { Bot, Intent } from './types';

function randomAction(offer: Offer, dice: Dice): Action {
  const action: Action = { do: offer.do };
  for (const field of ACTION_FIELDS) {
    const value = draw(
      dice,
      (offer[field] ?? []).filter((one) => !(offer.distinct && field === 'to' && one === action.on)),
    );
    if (value !== undefined) action[field] = value;
  }
  return action;
}

/** The baseline that bots are measured against. In any game it makes random legal moves, and says nothing. */
export const randomBot: Bot = {
  think({ phases }, dice) {
    const now = phases.at(-1);
    if (!now) return [];
    const intents: Intent[] = [];
    for (const { seat, menu, ballot, action } of now.voices) {
      const vote = ballot === null ? draw(dice, menu.ballot) : undefined;
      if (vote !== undefined) intents.push({ seat, move: { vote } });
      if (action) continue;
      // Where a game refuses an action that a partner has declared, another one is always on offer.
      const open = menu.actions.filter((offer) => !offer.unavailable);
      const untaken = open.filter((offer) => !now.picks.some((pick) => pick.action.do === offer.do));
      const offer = draw(dice, untaken.length > 0 ? untaken : open);
      if (offer) intents.push({ seat, move: randomAction(offer, dice) });
    }
    return intents;
  },
};
