/** Mafia's part in the day that it shares with other games. */
import type { Dice } from '../../engine/core';
import { FILLER } from '../../engine/mafia/cards';
import type { Mafia } from '../../engine/mafia/types';
import { above } from '../ballot';
import { GROUNDS, type Revealed, type Tactics } from '../exile/speaker';
import { hasRoomForRemark } from '../floor';
import { add, addToAll, firstOf, has, only, scoreOf, sizeOf, type Scores, type Seats } from '../seats';
import { temperamentOf, type Temperament } from '../temperament';
import type { Glimpse, Sight } from '../types';
import { tellTruth } from './claims';
import { alliesOf, deckOf, headcount, isOneExileFromDefeat, roleIn, type Reading, type Speaker } from './knowledge';
import { courtVotes, hideGuilt } from './lies';
import { read } from './reading';
import { evidenceAgainst, evidenceFor } from './reasons';

/** One who wants to be exiled accuses at once and alone. One who only has to live goes with the crowd, and says little. */
function temperament(sight: Sight<Mafia>, now: Glimpse<Mafia>): Temperament {
  const usual = temperamentOf(sight, sight.seat);
  if (now.view.team !== 'alone') return usual;
  const { goal } = roleIn(deckOf(sight, now), now.view.role).card;
  if (goal === 'be-exiled') return { ...usual, caution: 0, sway: 0, abstains: false };
  return goal === 'survive'
    ? { ...usual, caution: Math.max(usual.caution, 0.6), sway: 1.5, isTalkative: false }
    : usual;
}

/** Those whom it won't vote against, lest that be what they want. A confession fools nobody, and a poor lie only the rash. */
function shunnedBy({ reading: { clowns, testimony, sure }, temperament }: Speaker): Seats {
  return temperament.caution > 0 ? clowns : clowns & (testimony.confessed | testimony.tallStories | sure.identified);
}

function warnOfClown(speaker: Speaker): void {
  const { seat, now, floor, talk } = speaker;
  const leading = floor.lead >= 2 ? shunnedBy(speaker) & floor.leaders & ~only(seat) : 0;
  if (leading === 0 || !hasRoomForRemark(now) || now.voices[0]?.ballot === firstOf(leading)) return;
  talk.say({ kind: 'trust', seat: firstOf(leading), because: { kind: 'wants-exile' } });
}

function makeClaims(speaker: Speaker, dice: Dice): void {
  const { role } = speaker.reading;
  if (role.wantsExile) return courtVotes(speaker, dice);
  if (role.isThreat) hideGuilt(speaker, dice);
  else tellTruth(speaker);
  warnOfClown(speaker);
}

/** What a threat takes from an ally's score. With more, old ballots would show the town who never votes against whom. */
const LOYALTY = 0.6;

/** A threat votes much as an onlooker would, but leans away from its allies, and closes ranks near victory. */
function shieldAllies(scores: Scores, { seat, sight, now, reading }: Speaker): void {
  const allies = alliesOf(reading.role, now) | only(seat);
  addToAll(scores, allies, isOneExileFromDefeat(sight, now) ? -12 : -LOYALTY);
  for (const witness of reading.testimony.witnesses) {
    if (has(allies, witness.seat)) addToAll(scores, witness.accused, witness.seat === seat ? 8 : 1);
  }
}

/** Whoever has to be the last needs the Mafia to thin the town out, until the table is small. */
function keepMafiaAlive(scores: Scores, { now, reading }: Speaker): void {
  const { living, mafia } = headcount(reading.deck, now);
  if (mafia > 0 && living > 3 * mafia + 2) addToAll(scores, above(reading.suspicion, GROUNDS), -2.5);
}

/** At the smallest table a third vote is everyone's, so on the first day nobody casts one without grounds. */
function holdBack(scores: Scores, { seat, now, floor, reading }: Speaker): void {
  if (now.turn.awaited.length > 4 || now.turn.phase.number > 1 || now.turn.phase.kind !== 'day') return;
  floor.accusers.forEach((accusers, other) => {
    if (sizeOf(accusers & ~only(seat)) >= 2 && scoreOf(reading.suspicion, other) <= GROUNDS) add(scores, other, -12);
  });
}

/** One who wants to be exiled never helps a rival there, and picks on those who are quick to hit back. */
function provoke(scores: Scores, { seat, sight, floor }: Speaker): void {
  floor.accusers.forEach((accusers, other) => {
    const isTouchy = temperamentOf(sight, other).caution < 0.5 && !has(floor.heard, other);
    scores[other] = (accusers & ~only(seat)) !== 0 ? -1.2 : isTouchy ? 1 : 0;
  });
}

/** What a bot takes from the score of someone who may be asking for votes. */
const WARINESS = 0.6;

/** While someone wants to be exiled, it is slow to rise to an accusation made on a hunch, or with no reason at all. */
function ignoreBait(scores: Scores, { now, reading }: Speaker): void {
  if (reading.deck.wantsExile === 0) return;
  let hasty = 0;
  let explained = 0;
  for (const { seat, claim } of now.claims) {
    if (claim.kind !== 'suspect') continue;
    explained |= only(seat);
    if (claim.because?.kind === 'hunch') hasty |= only(seat);
  }
  for (const { seat } of now.ballots) hasty |= only(seat) & ~explained;
  addToAll(scores, hasty & ~reading.testimony.introduced, -WARINESS);
}

function lean(scores: Scores, speaker: Speaker): void {
  const { role } = speaker.reading;
  if (role.wantsExile) return provoke(scores, speaker);
  if (role.isThreat) shieldAllies(scores, speaker);
  if (role.card.goal === 'be-last') keepMafiaAlive(scores, speaker);
  holdBack(scores, speaker);
  ignoreBait(scores, speaker);
  addToAll(scores, shunnedBy(speaker), -12);
}

function revealed({ board }: Glimpse<Mafia>): Revealed {
  const shown = { friends: 0, foes: 0 };
  let seat = 0;
  for (const { team } of board.players) {
    if (team === 'town') shown.friends |= only(seat);
    else if (team === 'mafia') shown.foes |= only(seat);
    seat++;
  }
  return shown;
}

export const tactics: Tactics<Mafia, Reading> = {
  plainRole: FILLER,
  nightDeath: 'killed',
  recordKinds: {
    votedFriend: 'voted-town',
    votedFoe: 'voted-mafia',
    sparedFoe: 'spared-mafia',
    accuserKilled: 'accuser-killed',
  },

  seatCount: ({ board }) => board.players.length,
  revealed,
  accomplices: ({ reading, now }) => alliesOf(reading.role, now),
  temperament,
  isOneExileFromDefeat,
  read,
  isBorneOut: ({ sure }, { seat, accused }) => has(sure.identified, seat) || (accused & sure.threats) !== 0,

  makeClaims,
  lean,
  evidenceAgainst,
  evidenceFor,
};
