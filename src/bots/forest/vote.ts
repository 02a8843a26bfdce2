/** Whom an animal votes against, if anyone. */
import type { Dice, Seat } from '../../engine/core';
import { above } from '../ballot';
import { addImpressions, backersOf, floorOf, sparedFromPileOn, VOICE } from '../floor';
import { addToAll, has, highest, only, preferring, scoreOf, setOf, sizeOf, type Scores, type Seats } from '../seats';
import { CREDIBLE, GROUNDS, isEndgame, isOneExileFromDefeat, type Speaker, type Witness } from './knowledge';

/** By how much another seat must outscore the one that a bot has named, before it changes its vote. */
const RELUCTANCE = 0.45;
/** With this few voters, nobody sits a vote out. */
const SMALL_TABLE = 5;
/** From this size of table up, the stubborn and the sceptical can afford to doubt a check after the first day too. */
const ROOM_FOR_DOUBT = 9;

/** The witness whom this bot won't take at their word, since no exile has borne them out yet. */
export function doubtedWitness({ seat, now, reading, temperament }: Speaker): Witness | undefined {
  const { testimony, living, sure } = reading;
  const isDoubter = temperament.sway === 0 || temperament.caution >= GROUNDS;
  if (!isDoubter || (now.turn.phase.number > 1 && sizeOf(living) < ROOM_FOR_DOUBT)) return undefined;
  return testimony.witnesses.find(
    (witness) =>
      witness.seat !== seat &&
      witness.seat !== sure.mole &&
      witness.credit >= CREDIBLE &&
      has(living, witness.seat) &&
      (witness.accused & sure.predators) === 0 &&
      (witness.accused & living & ~only(seat)) !== 0,
  );
}

/** A predator votes much as an onlooker would, but against a teammate only when that one can't be saved. */
function shieldPredators(scores: Scores, { seat, sight, now, reading }: Speaker): void {
  const isNearVictory = isOneExileFromDefeat(sight, now);
  const pack = setOf(now.view.pack) | only(seat);
  addToAll(scores, pack, isNearVictory ? -12 : -2.5);
  for (const witness of reading.testimony.witnesses) {
    if (has(pack, witness.seat)) addToAll(scores, witness.accused, witness.seat === seat ? 8 : 1);
    // A false Mole must be a predator, and so must anyone whom the real one accuses.
    else if (isNearVictory) addToAll(scores, witness.credit > 0 ? witness.accused : only(witness.seat), -8);
  }
}

/** Whether it has heard enough to name this seat. Those who are slow to accuse let others speak first. */
function isReadyToName(speaker: Speaker, suspect: Seat, evidence: Scores): boolean {
  const { sight, now, floor, temperament } = speaker;
  const { caution, sway, abstains } = temperament;
  if (now.turn.phase.kind !== 'day' || now.turn.awaited.length <= SMALL_TABLE || isEndgame(sight, now)) return true;
  const support = VOICE * sway * sizeOf(backersOf(floor, speaker, suspect));
  return caution < 0.5 || scoreOf(evidence, suspect) + support >= caution || (!abstains && floor.lead > 0);
}

/** Those whom it won't name without evidence. A run-off has to exile someone, but need not pick on a silent newcomer. */
function sparedBy({ seat, sight, now, floor }: Speaker): Seats {
  if (now.turn.phase.kind !== 'runoff') return sparedFromPileOn(floor, now, seat);
  const day = sight.phases[sight.phases.length - 2];
  return day && now.turn.phase.number === 1 ? ~(floor.heard | floorOf(day, floor.accusers.length).heard) : 0;
}

/** The seat that its ballot should name now, or null for none. `held` is the one that it names so far. */
export function chooseSuspect(speaker: Speaker, among: Seats, held: Seat | null, dice: Dice): Seat | null {
  const { now, reading, floor } = speaker;
  const evidence = reading.suspicion.slice();
  const doubted = doubtedWitness(speaker)?.accused ?? 0;
  for (let other = 0; other < evidence.length; other++) if (has(doubted, other)) evidence[other] = -1;

  const scores = evidence.slice();
  if (now.view.team === 'predators') shieldPredators(scores, speaker);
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
