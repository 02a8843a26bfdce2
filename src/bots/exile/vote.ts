/** Whom a player votes against, if anyone. */
import type { Dice, Seat, Shapes } from '../../engine/core';
import { above } from '../ballot';
import { addImpressions, backersOf, floorOf, sparedFromPileOn, VOICE } from '../floor';
import { has, highest, only, preferring, scoreOf, sizeOf, type Scores, type Seats } from '../seats';
import { CREDIBLE, GROUNDS, isEndgame, type Reading, type Speaker, type Witness } from './speaker';

/** By how much another seat must outscore the one that a bot has named, before it changes its vote. */
const RELUCTANCE = 0.45;
/** With this few voters, nobody sits a vote out. */
const SMALL_TABLE = 5;
/** From this size of table up, the stubborn and the sceptical can afford to doubt a check after the first day too. */
const ROOM_FOR_DOUBT = 9;

/** The witness whom this bot won't take at their word, since no exile has borne them out yet. */
export function doubtedWitness<S extends Shapes, R extends Reading>({
  tactics,
  seat,
  now,
  reading,
  temperament,
}: Speaker<S, R>): Witness | undefined {
  const { testimony, living } = reading;
  const isDoubter = temperament.sway === 0 || temperament.caution >= GROUNDS;
  if (!isDoubter || (now.turn.phase.number > 1 && sizeOf(living) < ROOM_FOR_DOUBT)) return undefined;
  return testimony.witnesses.find(
    (witness) =>
      witness.seat !== seat &&
      witness.credit >= CREDIBLE &&
      has(living, witness.seat) &&
      !tactics.isBorneOut(reading, witness) &&
      (witness.accused & living & ~only(seat)) !== 0,
  );
}

/** Whether it has heard enough to name this seat. Those who are slow to accuse let others speak first. */
function isReadyToName<S extends Shapes, R extends Reading>(
  speaker: Speaker<S, R>,
  suspect: Seat,
  evidence: Scores,
): boolean {
  const { tactics, sight, now, floor, temperament } = speaker;
  const { caution, sway, abstains } = temperament;
  if (now.turn.phase.kind !== 'day' || now.turn.awaited.length <= SMALL_TABLE || isEndgame(tactics, sight, now))
    return true;
  const support = VOICE * sway * sizeOf(backersOf(floor, speaker, suspect));
  return caution < 0.5 || scoreOf(evidence, suspect) + support >= caution || (!abstains && floor.lead > 0);
}

/** Those whom it won't name without evidence. A run-off has to exile someone, but need not pick on a silent newcomer. */
function sparedBy<S extends Shapes, R extends Reading>({ seat, sight, now, floor }: Speaker<S, R>): Seats {
  if (now.turn.phase.kind !== 'runoff') return sparedFromPileOn(floor, now, seat);
  const day = sight.phases[sight.phases.length - 2];
  return day && now.turn.phase.number === 1 ? ~(floor.heard | floorOf(day, floor.accusers.length).heard) : 0;
}

/** The seat that its ballot should name now, or null for none. `held` is the one that it names so far. */
export function chooseSuspect<S extends Shapes, R extends Reading>(
  speaker: Speaker<S, R>,
  among: Seats,
  held: Seat | null,
  dice: Dice,
): Seat | null {
  const { now, reading, floor } = speaker;
  const evidence = reading.suspicion.slice();
  const doubted = doubtedWitness(speaker)?.accused ?? 0;
  for (let other = 0; other < evidence.length; other++) if (has(doubted, other)) evidence[other] = -1;

  const scores = evidence.slice();
  speaker.tactics.lean(scores, speaker);
  const spared = (sparedBy(speaker) & ~above(scores, GROUNDS)) | doubted;
  addImpressions(scores, among, now, floor, speaker);
  // Sparing one seat is no reason to vote against another whom it trusts.
  const plausible = preferring(among, above(scores, -GROUNDS));
  const best = highest(
    scores,
    now.turn.phase.kind === 'runoff' ? preferring(plausible, ~spared) : plausible & ~spared,
    dice,
  );
  if (best === null) return held;
  if (held === null) return isReadyToName(speaker, best, evidence) ? best : null;
  return scoreOf(scores, best) > scoreOf(scores, held) + RELUCTANCE ? best : held;
}
