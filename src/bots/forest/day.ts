import type { Dice, Seat } from '../../engine/core';
import type { Forest } from '../../engine/forest/state';
import { above, heedOpinions, isWorthSaying, pickName } from '../ballot';
import { stir } from '../dice';
import { add, addToAll, has, only, scoreOf, setOf, sizeOf } from '../seats';
import { Talk } from '../talk';
import type { Glimpse, Intent, Sight } from '../types';
import { namedIn, read, type Reading } from './reading';
import { tellStory } from './stories';
import { witnessAt } from './testimony';

const HUNCH = 0.8;
/** Enough suspicion to be worth saying aloud. */
const GROUNDS = 1.5;

/** A predator votes much as an onlooker would, and gives up a friend only when the case is lost, or costs nothing. */
function lean({ suspicion, testimony, living, sure }: Reading, now: Glimpse<Forest>, seat: Seat): void {
  const { deck } = now.board;
  const nearVictory = 2 * (deck.wolf + deck.fox - sizeOf(sure.predators)) + 1 >= sizeOf(living);
  const pack = setOf(now.view.pack) | only(seat);
  addToAll(suspicion, pack, nearVictory ? -12 : -2.5);
  for (const witness of testimony.witnesses) {
    if (has(pack, witness.seat)) addToAll(suspicion, witness.accused, witness.seat === seat ? 8 : 1);
    // A false Mole is a friend, known or not, and so is whomever the real one accuses.
    else if (nearVictory) addToAll(suspicion, witness.credit > 0 ? witness.accused : only(witness.seat), -8);
  }
}

export function playDay(sight: Sight<Forest>, now: Glimpse<Forest>, dice: Dice): Intent[] {
  const { seat, phases } = sight;
  const [voice] = now.voices;
  if (!voice || voice.menu.ballot.length === 0) return [];
  const isHerbivore = now.view.team === 'herbivores';
  const lastNight = phases[phases.length - 2];
  const whim = stir(stir(seat, now.turn.phase.number), namedIn(lastNight) ?? 0) >>> 4;
  const intents: Intent[] = [];
  const talk = new Talk(now, seat, intents);

  let reading = read(sight, now, isHerbivore);
  tellStory({ seat, now, reading, talk, whim }, dice);
  if (intents.length > 0) {
    // Its ballot must fit what it has just said.
    const said = intents.filter((intent) => 'claim' in intent);
    const heard = { ...now, claims: [...now.claims, ...said] };
    reading = read({ ...sight, phases: [...phases.slice(0, -1), heard] }, heard, isHerbivore);
  }

  const { suspicion, living, testimony } = reading;
  const suspects = above(suspicion, GROUNDS);
  if (!isHerbivore) lean(reading, now, seat);
  const hunch = lastNight?.voices[0]?.action?.do === 'suspect' ? namedIn(lastNight) : undefined;
  if (hunch !== undefined) add(suspicion, hunch, HUNCH);
  heedOpinions(suspicion, now, seat, suspects);

  const vote = pickName(suspicion, living & ~only(seat), now, voice, dice);
  if (vote === null || vote === voice.ballot) return intents;
  intents.push({ seat, move: { vote } });

  if (talk.opined || witnessAt(testimony, seat)) return intents;
  const believed = testimony.witnesses.find((witness) => has(witness.accused, vote) && has(living, witness.seat));
  if (believed && whim % 6 === 1 && scoreOf(suspicion, believed.seat) < 0) {
    talk.say({ kind: 'trust', seat: believed.seat });
  } else if ((now.ballots.length === 0 || has(suspects, vote) || whim % 3 === 0) && isWorthSaying(now, vote)) {
    talk.say({ kind: 'suspect', seat: vote });
  }
  return intents;
}
