import type { Cabin, Role } from '../../engine/cabin';
import { seasonOf } from '../../engine/cabin/season';
import type { Claim, Dice, Seat } from '../../engine/core';
import { isUnderFire } from '../ballot';
import { askersOf, Talk } from '../talk';
import type { Bot, Glimpse, Intent, Sight } from '../types';
import { isExpertAt } from './aftermath';
import { baddieAction, isBusLeftAlone } from './baddie';
import { volunteer } from './chores';
import { makeClaims } from './claims';
import { graduateAction } from './graduate';
import { isFirstHand } from './leanings';
import { voiceAt, type Voice } from './mind';
import { nightAction } from './night';
import { mindOf } from './reading';
import { takeStance } from './stance';

function playDay(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Intent[] {
  const { seat } = sight;
  const voice = voiceAt(now, seat);
  const isBaddie = now.view.side === 'baddies';
  if (!voice || now.board.closet.includes(seat)) return [];
  if (voice.action && !(isBaddie && isBusLeftAlone(now, seasonOf(sight.setup, now.board.characters.length)))) return [];
  const mind = mindOf(sight, now, seat, dice);
  const move = isBaddie ? baddieAction(mind, voice.action) : graduateAction(mind);
  return move ? [{ seat, move }] : [];
}

/** Whether a line could change the mind of a seat with this role, or call for an answer. A clone has no role. */
function isNews(claim: Claim, role: Role | null, { turn }: Glimpse<Cabin>): boolean {
  if (claim.kind === 'suspect') return isFirstHand(claim.because?.kind);
  if (claim.kind !== 'role') return claim.kind === 'checked';
  if (role === null || claim.role === role) return true;
  // Experts name their roles in order to work, and in the morning so does whoever is about to be locked up.
  if (isExpertAt('scavenge', claim.role)) return isExpertAt('install', role);
  return turn.phase.kind === 'night' && !isExpertAt('install', claim.role);
}

/** Whether there has been news since this seat last spoke. */
function hasHeardNews(now: Glimpse<Cabin>, self: Seat, role: Role | null): boolean {
  const { claims } = now;
  for (let i = claims.length - 1; i >= 0; i--) {
    const line = claims[i];
    if (!line || line.seat === self) break;
    if (isNews(line.claim, role, now)) return true;
  }
  return false;
}

/** Reading the game is most of a bot's work, so one that has done its part reads it again only for a reason. */
function isContent(now: Glimpse<Cabin>, { seat, ballot }: Voice, role: Role | null): boolean {
  if (hasHeardNews(now, seat, role) || askersOf(now, seat) !== 0) return false;
  if (now.board.closet.includes(seat)) return now.notices.length === 0;
  if (typeof ballot !== 'number') return ballot !== null;
  const isExplained = now.claims.some(
    (line) => line.seat === seat && 'seat' in line.claim && line.claim.seat === ballot,
  );
  return isExplained && !(now.board.question === 'lock' && isUnderFire(now, seat));
}

/** Night and morning: talk, a vote, and at night an action. A clone has a mind of its own, and all but the action. */
function playVote(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Intent[] {
  const intents: Intent[] = [];
  for (const voice of now.voices) {
    const { seat } = voice;
    if (isContent(now, voice, seat === sight.seat ? now.view.role : null)) continue;
    const mind = mindOf(sight, now, seat, dice);
    const talk = new Talk(now, seat, intents);
    makeClaims(mind, talk);
    volunteer(mind, talk);
    takeStance(mind, voice, talk, intents);
    const move = voice.menu.actions.length > 0 ? nightAction(mind, voice.action) : null;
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
