/** What a player with nothing to hide says of its role and its nights. */
import { isAtRisk, witnessAt } from '../exile/speaker';
import { isInDanger } from '../floor';
import { firstOf, has, only, seatsIn, sizeOf } from '../seats';
import { isDistinctive } from './credit';
import { alliesOf, claimantsOf, claimOf, holdersOf, type Speaker } from './knowledge';
import { toldBy } from './testimony';

/** With this few players left, today's vote may be the last that matters. */
export const ENDGAME = 5;

function introduce({ seat, reading: { testimony, role }, talk }: Speaker): void {
  if (claimOf(testimony, seat)?.role !== role) talk.say({ kind: 'role', role: role.card.id });
}

/** One who checks others stays silent until it has found someone, or has more to lose by silence. */
function tellChecks(speaker: Speaker): void {
  const { seat, now, floor, reading, talk } = speaker;
  const { deck, testimony, memory, living, sure } = reading;
  const untold = living & ~only(seat) & ~toldBy(testimony, seat);
  const guilty = memory.guilty & untold;
  const clean = memory.clean & untold;
  if (!witnessAt(testimony, seat)) {
    const hasNews = guilty !== 0 || sizeOf(clean) >= (sizeOf(living) <= ENDGAME ? 1 : 3);
    const isNeeded = (clean & floor.leaders) !== 0 && isInDanger(floor, now, firstOf(clean & floor.leaders));
    const hasRival =
      testimony.witnesses.filter(({ seat }) => !has(sure.threats & ~living, seat)).length >= deck.checkers;
    if (!hasNews && !isNeeded && !hasRival && !isAtRisk(speaker)) return;
    introduce(speaker);
  }
  for (const other of seatsIn(guilty)) {
    // A threat that plays alone is no Mafia, so that is told with the vote instead.
    const isLoner = memory.found.some((holder) => holder.seat === other && holder.role.card.team !== 'mafia');
    if (!isLoner) talk.say({ kind: 'checked', seat: other, side: 'mafia' });
  }
  for (const other of seatsIn(clean)) talk.say({ kind: 'checked', seat: other, side: 'town' });
}

/** Whether others have claimed so many of its role's cards that one of them must be lying. */
function hasDouble({ reading: { role, testimony, sure, living } }: Speaker): boolean {
  const holders = holdersOf(sure, role);
  const others = claimantsOf(testimony, role) & ~sure.identified;
  return (others & living) !== 0 && isDistinctive(role) && sizeOf(holders | others) > role.count;
}

function vouchForPartner(speaker: Speaker): void {
  const { now, floor, reading, talk } = speaker;
  const partners = alliesOf(reading.role, now) & floor.leaders;
  if (partners === 0 || !isInDanger(floor, now, firstOf(partners))) return;
  introduce(speaker);
  talk.say({ kind: 'trust', seat: firstOf(partners), because: { kind: 'partner' } });
}

export function tellTruth(speaker: Speaker): void {
  const { seat, reading } = speaker;
  const { role, memory, living, testimony, deck } = reading;
  if (role.checks) tellChecks(speaker);
  if (role.card.team === 'town') vouchForPartner(speaker);
  if (has(testimony.introduced, seat) || speaker.talk.said > speaker.talk.opinions.length) return;
  // A card that shows as Mafia is better owned up to before a check finds it.
  const mustWarn = role.looksGuilty && deck.checkers > 0;
  const hasSeen = memory.sightings.some((sighting) => has(living, sighting.seat));
  if (mustWarn || hasSeen || hasDouble(speaker) || isAtRisk(speaker)) introduce(speaker);
}
