import type { Cabin } from '../../engine/cabin';
import type { Dice } from '../../engine/core';
import { Talk } from '../talk';
import type { Bot, Glimpse, Intent, Sight } from '../types';
import { baddieAction } from './baddie';
import { volunteer } from './chores';
import { graduateAction } from './graduate';
import { mindOf } from './mind';
import { nightAction } from './night';
import { voiceAt } from './reading';
import { tellStory } from './stories';
import { vote } from './votes';

function playDay(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Intent[] {
  const { seat } = sight;
  const voice = voiceAt(now, seat);
  const isBaddie = now.view.side === 'baddies';
  if (!voice || now.board.closet.includes(seat) || (voice.action && !isBaddie)) return [];
  const mind = mindOf(sight, now, dice);
  const move = isBaddie ? baddieAction(mind, voice.action) : graduateAction(mind);
  return move ? [{ seat, move }] : [];
}

/** Night and morning: talk, a vote, and at night an action. A clone votes along with its maker, and keeps quiet. */
function playCouncil(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Intent[] {
  const intents: Intent[] = [];
  const mind = mindOf(sight, now, dice);
  for (const voice of now.voices) {
    const { seat } = voice;
    const talk = seat === sight.seat ? new Talk(now, seat, intents) : null;
    if (talk) {
      tellStory(mind, talk);
      volunteer(mind, talk);
    }
    const choice = vote(mind, voice, talk);
    if (choice !== null) intents.push({ seat, move: { vote: choice } });
    const move = talk && voice.menu.actions.length > 0 ? nightAction(mind, voice.action) : null;
    if (move) intents.push({ seat, move });
  }
  return intents;
}

export const cabinBot: Bot<Cabin> = {
  think(sight, dice) {
    const now = sight.phases[sight.phases.length - 1];
    if (!now || now.turn.winner || now.view.dead) return [];
    return now.turn.phase.kind === 'day' ? playDay(sight, now, dice) : playCouncil(sight, now, dice);
  },
};
