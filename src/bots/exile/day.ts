/** A day, a run-off or last words: what a player says, and how it votes. */
import type { Dice, Reason, Seat, Shapes } from '../../engine/core';
import { above } from '../ballot';
import { stir } from '../dice';
import { floorOf, hasRoomForRemark, isInDanger, isSettled, type Floor } from '../floor';
import { firstOf, has, highest, lowest, only, scoreOf, setOf } from '../seats';
import { askersOf, Talk, type Reasoned } from '../talk';
import type { Temperament } from '../temperament';
import type { Glimpse, Intent, Sight } from '../types';
import { caseAgainst, caseFor, furtherCaseAgainst } from './reasons';
import { accuserOf, GROUNDS, isEndgame, namedIn, type Reading, type Speaker, type Tactics } from './speaker';
import { chooseSuspect, doubtedWitness } from './vote';

/** When the game hangs on one vote, even the stubborn listen a little. */
function temperamentNow<S extends Shapes, R extends Reading>(
  tactics: Tactics<S, R>,
  sight: Sight<S>,
  now: Glimpse<S>,
): Temperament {
  const temperament = tactics.temperament(sight, now);
  return temperament.sway === 0 && isEndgame(tactics, sight, now) ? { ...temperament, sway: 0.5 } : temperament;
}

/** It draws on the seat's last night, which is secret, so that nobody can foretell a bot's hunches. */
function moodOf({ seat, phases, salt = 0 }: Sight, day: number): number {
  const night = phases.findLast(({ turn }) => turn.phase.kind === 'night');
  return stir(stir(stir(salt, seat), day), namedIn(night) ?? 0) >>> 4;
}

/**
 * Whether a bot that has voted should think again: after news of a role or a check, when it is in danger and has not
 * spoken for itself, or, once in a phase, to help settle a close vote. Nobody flits from name to name as the count moves.
 */
function mayThinkAgain<S extends Shapes, R extends Reading>(
  tactics: Tactics<S, R>,
  sight: Sight<S>,
  now: Glimpse<S>,
  held: Seat,
  floor: Floor,
): boolean {
  const { seat } = sight;
  let votes = 0;
  let hasNews = false;
  let hasClaimed = false;
  for (const { seat: by, claim } of now.claims) {
    const { kind } = claim;
    if (kind === 'checked' || kind === 'role') {
      if (by === seat) hasClaimed = true;
      else if (kind === 'checked' || claim.role !== tactics.plainRole) hasNews = true;
    } else if (by === seat && kind === 'suspect' && claim.to === undefined) {
      votes++;
      hasNews = false;
    }
  }
  if (hasNews || (!hasClaimed && isInDanger(floor, now, seat))) return true;
  const isClose = (floor.leaders & ~only(held) & ~only(seat)) !== 0 && !isSettled(floor, now);
  return isClose && votes < 2 && temperamentNow(tactics, sight, now).sway > 0;
}

function reasonToPass<S extends Shapes, R extends Reading>(speaker: Speaker<S, R>): Reason {
  const doubted = doubtedWitness(speaker);
  if (doubted) return { kind: 'unproven', seat: doubted.seat };
  return { kind: speaker.temperament.abstains ? 'no-grounds' : 'listening' };
}

/** What a talkative bot adds unasked: why it holds back, a word for someone hounded without proof, or whom it trusts. */
function remarkOf<S extends Shapes, R extends Reading>(
  speaker: Speaker<S, R>,
  suspect: Seat | null,
  dice: Dice,
): Reasoned | null {
  const { seat: self, reading, floor, temperament, mood } = speaker;
  const { suspicion, living, testimony } = reading;
  if (suspect === null) return temperament.abstains ? { kind: 'pass', because: reasonToPass(speaker) } : null;
  const others = living & ~only(self) & ~only(suspect);
  const hounded = floor.lead >= 2 ? floor.leaders & others & ~above(suspicion, GROUNDS) : 0;
  if (hounded !== 0 && mood % 2 === 0 && !accuserOf(testimony, firstOf(hounded))) {
    return { kind: 'trust', seat: firstOf(hounded), because: { kind: 'no-case' } };
  }
  const seat = mood % 4 === 1 && !doubtedWitness(speaker) ? lowest(suspicion, others, dice) : null;
  const because = seat !== null && scoreOf(suspicion, seat) < 0 ? caseFor(speaker, seat) : null;
  return seat !== null && because ? { kind: 'trust', seat, because } : null;
}

function remark<S extends Shapes, R extends Reading>(speaker: Speaker<S, R>, suspect: Seat | null, dice: Dice): void {
  const { now, talk, temperament } = speaker;
  const line = temperament.isTalkative && hasRoomForRemark(now) ? remarkOf(speaker, suspect, dice) : null;
  const isEcho = now.claims.some(
    ({ claim }) => claim.kind === 'trust' && line?.kind === 'trust' && claim.seat === line.seat,
  );
  if (line && !isEcho) talk.say(line);
}

/** The exiled names whom the others should look at next. */
function sayLastWords<S extends Shapes, R extends Reading>(speaker: Speaker<S, R>, dice: Dice): void {
  const { tactics, seat, reading, talk } = speaker;
  if (talk.opined) return;
  const suspect = highest(reading.suspicion, reading.living & ~only(seat) & ~tactics.accomplices(speaker), dice);
  if (suspect !== null) talk.say(caseAgainst(speaker, suspect));
}

/** Reads the game, makes the claims that it calls for, and reads it again with them, so that the ballot fits them. */
function speakUp<S extends Shapes, R extends Reading>(
  tactics: Tactics<S, R>,
  sight: Sight<S>,
  now: Glimpse<S>,
  floor: Floor,
  intents: Intent[],
  dice: Dice,
): Speaker<S, R> {
  const { seat } = sight;
  const speaker: Speaker<S, R> = {
    tactics,
    seat,
    sight,
    now,
    floor,
    reading: tactics.read(sight, now),
    talk: new Talk(now, seat, intents),
    temperament: temperamentNow(tactics, sight, now),
    mood: moodOf(sight, now.turn.phase.number),
    distrusted: 0,
  };
  tactics.makeClaims(speaker, dice);
  if (intents.length > 0) {
    const unsent = intents.filter((intent) => 'claim' in intent);
    speaker.reading = tactics.read(sight, now, unsent);
  }
  speaker.distrusted = above(speaker.reading.suspicion, GROUNDS);
  return speaker;
}

export function playDay<S extends Shapes, R extends Reading>(
  tactics: Tactics<S, R>,
  sight: Sight<S>,
  now: Glimpse<S>,
  dice: Dice,
): Intent[] {
  const { seat } = sight;
  const voice = now.voices[0];
  const intents: Intent[] = [];
  if (!voice || !now.turn.speakers.includes(seat)) return intents;
  const floor = floorOf(now, tactics.seatCount(now));
  const held = typeof voice.ballot === 'number' ? voice.ballot : null;
  const isOpenMinded = held === null || mayThinkAgain(tactics, sight, now, held, floor);
  if (!isOpenMinded && askersOf(now, seat) === 0) return intents;

  const speaker = speakUp(tactics, sight, now, floor, intents, dice);
  const { talk } = speaker;
  if (now.turn.phase.kind === 'last-words') {
    sayLastWords(speaker, dice);
    return intents;
  }
  const among = setOf(voice.menu.ballot as Seat[]) & ~only(seat);
  const wanted = isOpenMinded ? chooseSuspect(speaker, among, held, dice) : held;
  const isNew = wanted !== null && wanted !== held && talk.vote(wanted, caseAgainst(speaker, wanted));
  const suspect = isNew ? wanted : held;
  if (held === null && now.turn.phase.kind === 'day') remark(speaker, suspect, dice);
  talk.answer(() =>
    // A seat taken over from a person may hold a ballot against itself.
    suspect === null || !has(among, suspect)
      ? { kind: 'pass', because: reasonToPass(speaker) }
      : furtherCaseAgainst(speaker, suspect),
  );
  return intents;
}
