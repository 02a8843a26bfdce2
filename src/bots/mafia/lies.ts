/** What a threat says to stay in the game, and what one who wants to be exiled says to get out of it. */
import { draw, type Dice, type Seat } from '../../engine/core';
import { accuserOf, isAtRisk, witnessAt } from '../exile/speaker';
import { has, highest, lowest, only, preferring, sizeOf } from '../seats';
import { ENDGAME } from './claims';
import { mostChecks, type Role } from './deck';
import { alliesOf, claimantsOf, claimOf, holdersOf, isOneExileFromDefeat, type Speaker } from './knowledge';
import { toldBy } from './testimony';

const townRoles = ({ reading }: Speaker) => [...reading.deck.roles.values()].filter(({ card }) => card.team === 'town');

/** How many cards of a role nobody has been seen to hold. */
const unseen = ({ reading }: Speaker, role: Role) => role.count - sizeOf(holdersOf(reading.sure, role));

/** How many of those no living player has claimed either. */
const spare = (speaker: Speaker, role: Role) =>
  unseen(speaker, role) - sizeOf(claimantsOf(speaker.reading.testimony, role) & speaker.reading.living);

/** A role that checks others, and could have something to report by now. */
const checkerToPlay = (speaker: Speaker) =>
  townRoles(speaker).find(
    (role) =>
      role.checks &&
      unseen(speaker, role) > 0 &&
      mostChecks(speaker.reading.deck, role, speaker.now.turn.phase.number) > 0,
  );

function accuseFalsely(speaker: Speaker, framed: Seat | null): boolean {
  const { talk } = speaker;
  const role = checkerToPlay(speaker);
  if (!role || framed === null || !talk.hasRoomFor(2)) return false;
  talk.say({ kind: 'role', role: role.card.id });
  talk.say({ kind: 'checked', seat: framed, side: 'mafia' });
  return true;
}

/** A false witness has a check to report whenever a true one would: a harmless one, until a wrong exile can decide the game. */
function keepUpPretence({ seat, now, reading, talk }: Speaker, dice: Dice): void {
  const { deck, testimony, living, suspicion } = reading;
  const told = toldBy(testimony, seat);
  if (sizeOf(told) >= mostChecks(deck, claimOf(testimony, seat)?.role, now.turn.phase.number)) return;
  if (now.claims.some((line) => line.seat === seat && line.claim.kind === 'checked')) return;
  const allies = alliesOf(reading.role, now);
  const unchecked = living & ~told & ~only(seat);
  const framed = sizeOf(living) <= ENDGAME ? highest(suspicion, unchecked & ~allies, dice) : null;
  const named = framed ?? lowest(suspicion, preferring(unchecked, allies), dice);
  if (named !== null) talk.say({ kind: 'checked', seat: named, side: framed === null ? 'town' : 'mafia' });
}

/** A false accusation is found out by the next exile, so it must win the game or leave an ally to play on. */
const canAffordExposure = ({ sight, now, reading }: Speaker) =>
  (alliesOf(reading.role, now) & reading.living) !== 0 || isOneExileFromDefeat(sight, now);

/** A threat in trouble may claim checks of its own, and now and then one does so unprovoked. Returns whether it does. */
function poseAsChecker(speaker: Speaker, dice: Dice): boolean {
  const { seat, now, reading, mood } = speaker;
  const { testimony, living, suspicion } = reading;
  const accuser = accuserOf(testimony, seat);
  const isBold = testimony.witnesses.length === 0 && mood % 12 === 0 && canAffordExposure(speaker);
  if (!(accuser ? mood % 3 > 0 : isBold || (mood % 3 === 1 && isAtRisk(speaker)))) return false;
  const allies = alliesOf(reading.role, now);
  if (testimony.witnesses.some((witness) => has(allies, witness.seat))) return false;
  const others = living & ~allies & ~only(seat);
  return accuseFalsely(speaker, accuser && has(others, accuser.seat) ? accuser.seat : highest(suspicion, others, dice));
}

/** A useful role, whose holder must either come out or let it pass, or else the commonest. */
function coverStory(speaker: Speaker, dice: Dice): Role | undefined {
  const { seat, sight, now, reading, mood } = speaker;
  // One that checks others will do only while it could have nothing to report.
  const free = townRoles(speaker).filter(
    (role) => spare(speaker, role) > 0 && (!role.checks || mostChecks(reading.deck, role, now.turn.phase.number) <= 0),
  );
  const excuse = accuserOf(reading.testimony, seat) && free.find((role) => role.looksGuilty);
  const useful = mood % 2 === 0 || isOneExileFromDefeat(sight, now) ? free.filter(({ worth }) => worth > 0) : [];
  return excuse ?? draw(dice, useful) ?? free.sort((a, b) => spare(speaker, b) - spare(speaker, a))[0];
}

export function hideGuilt(speaker: Speaker, dice: Dice): void {
  const { seat, reading, talk } = speaker;
  const witness = witnessAt(reading.testimony, seat);
  if (witness) return witness.credit > 0 ? keepUpPretence(speaker, dice) : undefined;
  if (has(reading.testimony.introduced, seat) || poseAsChecker(speaker, dice) || !isAtRisk(speaker)) return;
  const cover = coverStory(speaker, dice);
  if (cover) talk.say({ kind: 'role', role: cover.card.id });
}

/** It never defends itself. A lie that is sure to be found out makes the town wary, so it keeps that until time runs out. */
export function courtVotes(speaker: Speaker, dice: Dice): void {
  const { seat, sight, now, floor, reading, talk, mood } = speaker;
  const { testimony, living, suspicion } = reading;
  if (has(testimony.introduced, seat) || now.turn.phase.kind !== 'day' || has(floor.leaders, seat)) return;
  if (now.turn.phase.number === 1 || !isOneExileFromDefeat(sight, now)) return;
  const others = living & ~only(seat);
  const rival = testimony.witnesses.find((witness) => has(others, witness.seat));
  if (mood % 2 === 0 && accuseFalsely(speaker, rival?.seat ?? lowest(suspicion, others, dice))) return;
  const taken = testimony.claims.find(
    ({ seat, role }) => has(others, seat) && role?.count === 1 && !role.isThreat,
  )?.role;
  if (taken && !taken.wantsExile) talk.say({ kind: 'role', role: taken.card.id });
}
