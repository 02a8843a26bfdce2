import type { Cabin } from '../../engine/cabin';
import { seasonOf } from '../../engine/cabin/season';
import type { Dice, Seat } from '../../engine/core';
import { isWithTheCrowd } from '../ballot';
import { Talk } from '../talk';
import type { Bot, Glimpse, Intent, Sight } from '../types';
import { isExpertAt } from './aftermath';
import { baddieAction, isBusLeftAlone } from './baddie';
import { volunteer } from './chores';
import { makeClaims } from './claims';
import { graduateAction } from './graduate';
import { voiceAt } from './mind';
import { nightAction } from './night';
import { mindOf } from './reading';
import { vote } from './votes';

function playDay(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Intent[] {
  const { seat } = sight;
  const voice = voiceAt(now, seat);
  const isBaddie = now.view.side === 'baddies';
  if (!voice || now.board.closet.includes(seat)) return [];
  if (voice.action && !(isBaddie && isBusLeftAlone(now, seasonOf(sight.setup, now.board.characters.length)))) return [];
  const mind = mindOf(sight, now, dice);
  const move = isBaddie ? baddieAction(mind, voice.action) : graduateAction(mind);
  return move ? [{ seat, move }] : [];
}

/** Whether anything was said that could change this seat's mind, or that it would have to answer. */
function hasHeardNews({ claims, view }: Glimpse<Cabin>, self: Seat): boolean {
  for (const { seat, claim } of claims) {
    if (seat === self) continue;
    if (claim.kind === 'checked' || (claim.kind === 'role' && claim.role === view.role)) return true;
    if (claim.kind === 'role' && isExpertAt('install', view.role) && isExpertAt('scavenge', claim.role)) return true;
  }
  return false;
}

/** Reading the game is most of a bot's work, so one that has done its part reads it again only for a reason. */
function isContent(now: Glimpse<Cabin>, seat: Seat): boolean {
  if (hasHeardNews(now, seat)) return false;
  if (now.board.closet.includes(seat)) return now.notices.length === 0;
  const ballot = now.voices[0]?.ballot ?? null;
  return ballot !== null && (now.turn.phase.kind === 'night' || isWithTheCrowd(now, ballot));
}

/** Night and morning: talk, a vote, and at night an action. A clone votes along with its maker, and keeps quiet. */
function playVote(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Intent[] {
  const intents: Intent[] = [];
  if (isContent(now, sight.seat)) return intents;
  const mind = mindOf(sight, now, dice);
  for (const voice of now.voices) {
    const { seat } = voice;
    const talk = seat === sight.seat ? new Talk(now, seat, intents) : null;
    if (talk) {
      makeClaims(mind, talk);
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
    return now.turn.phase.kind === 'day' ? playDay(sight, now, dice) : playVote(sight, now, dice);
  },
};
