import type { Dice, Seat } from '../../engine/core';
import { PREDATORS } from '../../engine/forest/names';
import type { Forest } from '../../engine/forest/types';
import { above, heedOpinions, isWorthSaying, pickName } from '../ballot';
import { stir } from '../dice';
import { add, addToAll, has, only, scoreOf, setOf, sizeOf } from '../seats';
import { Talk } from '../talk';
import type { Glimpse, Intent, Sight } from '../types';
import { makeClaims } from './claims';
import { namedIn, type Reading } from './knowledge';
import { read } from './reading';
import { witnessAt } from './testimony';

/** The suspicion that a bot adds to the animal that it suspected last night. */
const HUNCH = 0.8;
/** Enough suspicion to be worth saying aloud. */
const GROUNDS = 1.5;

/** A predator votes much as an onlooker would, but against a teammate only when that one can't be saved. */
function shieldPredators({ suspicion, testimony, living, sure }: Reading, now: Glimpse<Forest>, seat: Seat): void {
  const predators = PREDATORS.reduce((sum, role) => sum + (now.board.deck[role] ?? 0), 0);
  const nearVictory = 2 * (predators - sizeOf(sure.predators)) + 1 >= sizeOf(living);
  const pack = setOf(now.view.pack) | only(seat);
  addToAll(suspicion, pack, nearVictory ? -12 : -2.5);
  for (const witness of testimony.witnesses) {
    if (has(pack, witness.seat)) addToAll(suspicion, witness.accused, witness.seat === seat ? 8 : 1);
    // A false Mole must be a predator, and so must anyone whom the real one accuses.
    else if (nearVictory) addToAll(suspicion, witness.credit > 0 ? witness.accused : only(witness.seat), -8);
  }
}

export function playDay(sight: Sight<Forest>, now: Glimpse<Forest>, dice: Dice): Intent[] {
  const { seat, phases } = sight;
  const [voice] = now.voices;
  if (!voice || voice.menu.ballot.length === 0) return [];
  const lastNight = phases[phases.length - 2];
  const mood = stir(stir(seat, now.turn.phase.number), namedIn(lastNight) ?? 0) >>> 4;
  const intents: Intent[] = [];
  const talk = new Talk(now, seat, intents);

  let reading = read(sight, now);
  makeClaims({ seat, now, reading, talk, mood }, dice);
  if (intents.length > 0) {
    // Its ballot must fit what it has just said.
    const said = intents.filter((intent) => 'claim' in intent);
    const heard = { ...now, claims: [...now.claims, ...said] };
    reading = read({ ...sight, phases: [...phases.slice(0, -1), heard] }, heard);
  }

  const { suspicion, living, testimony } = reading;
  const suspects = above(suspicion, GROUNDS);
  if (now.view.team === 'predators') shieldPredators(reading, now, seat);
  const hunch = lastNight?.voices[0]?.action?.do === 'suspect' ? namedIn(lastNight) : undefined;
  if (hunch !== undefined) add(suspicion, hunch, HUNCH);
  heedOpinions(suspicion, now, seat, suspects);

  const vote = pickName(suspicion, living & ~only(seat), now, voice, dice);
  if (vote === null || vote === voice.ballot) return intents;
  intents.push({ seat, move: { vote } });

  if (talk.opined || witnessAt(testimony, seat)) return intents;
  const believed = testimony.witnesses.find((witness) => has(witness.accused, vote) && has(living, witness.seat));
  if (believed && mood % 6 === 1 && scoreOf(suspicion, believed.seat) < 0) {
    talk.say({ kind: 'trust', seat: believed.seat });
  } else if ((now.ballots.length === 0 || has(suspects, vote) || mood % 3 === 0) && isWorthSaying(now, vote)) {
    talk.say({ kind: 'suspect', seat: vote });
  }
  return intents;
}
