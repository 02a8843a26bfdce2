/** Scores every player for suspicion, from the game so far. */
import type { Mafia } from '../../engine/mafia/types';
import { weighBallots } from '../exile/past-days';
import { add, addToAll, blankScores, has, only, setOf } from '../seats';
import type { Glimpse, Sight } from '../types';
import { weighTestimony } from './credit';
import { weighChecks, type CheckWeights, type DeckFacts, type Role } from './deck';
import { deckOf, isHonest, learnRole, roleIn } from './knowledge';
import type { Certainties, Memory, Reading, Testimony } from './knowledge';
import { blankMemory, recall } from './memory';
import { hear } from './testimony';

const CERTAIN = 20;
const NO_MEMORY = blankMemory();
const INFALLIBLE: CheckWeights = { guilty: Infinity, clean: Infinity };

/** What the seat's own card and nights tell it. */
function learnOwn(sure: Certainties, sight: Sight<Mafia>, now: Glimpse<Mafia>, deck: DeckFacts, role: Role): Memory {
  const { card } = role;
  learnRole(sure, sight.seat, role);
  if (card.knows === 'same-card') for (const seat of now.view.partners) learnRole(sure, seat, role);
  if (!card.abilities && card.knows !== 'mafia') return NO_MEMORY;

  const memory = recall(sight, deck, role);
  if (deck.drift === 0) for (const holder of memory.found) learnRole(sure, holder.seat, holder.role);
  if (card.knows === 'mafia') {
    const mafia = setOf(now.view.partners);
    sure.threats |= mafia;
    memory.checked |= mafia;
    memory.guilty |= mafia;
    memory.clean &= ~mafia;
  }
  return memory;
}

/** A check is worth more once the cards that mislead it have been seen, or in the case of the innocent, claimed. */
function weightsOf(deck: DeckFacts, sure: Certainties, { claims }: Testimony): CheckWeights {
  let { looksGuilty, looksClean } = deck;
  if (looksGuilty + looksClean + deck.framers + deck.concealers + deck.drift === 0) return INFALLIBLE;
  for (const { role } of sure.holders) {
    if (role.looksGuilty) looksGuilty--;
    if (role.looksClean) looksClean--;
  }
  for (const { seat, role } of claims) {
    // A claim may be false, so some doubt remains.
    if (role?.looksGuilty && !has(sure.identified, seat)) looksGuilty -= Math.min(0.8, 0.8 * looksGuilty);
  }
  return weighChecks(deck, { looksGuilty, looksClean });
}

function weighMemory({ suspicion, sure, memory, weights, deck, testimony }: Reading): void {
  const guilty = memory.guilty & ~sure.identified;
  const clean = memory.clean & ~sure.identified;
  // A role is told as it is, so only a moved action makes one wrong.
  for (const { seat, role } of memory.found) add(suspicion, seat, role.isThreat ? 2 : -1);
  if (weights.guilty === Infinity) sure.threats |= guilty;
  else addToAll(suspicion, guilty, 1 + 1.5 * weights.guilty);
  if (weights.clean === Infinity) sure.innocent |= clean;
  else addToAll(suspicion, clean, -0.3 - 1.5 * weights.clean);

  for (const { seat, among } of memory.sightings) add(suspicion, seat, 5 / among);
  addToAll(suspicion, memory.stopped, 3 / (1 + deck.protectors / 2));
  addToAll(suspicion, memory.saved, -2);
  // Any of the Mafia may stay home while another goes.
  addToAll(suspicion, memory.alibis, -2 / deck.threats);
  for (const { seat, role } of testimony.claims) {
    if (has(memory.out, seat) && role && !role.card.abilities) add(suspicion, seat, deck.drift > 0 ? 2 : 5);
  }
}

/**
 * An honest role uses what it alone knows. The others read the game as an onlooker would, so as to act like one.
 * `unsent` holds the claims that the seat is about to make.
 */
export function read(sight: Sight<Mafia>, now: Glimpse<Mafia>, unsent?: Glimpse['claims']): Reading {
  const deck = deckOf(sight, now);
  const role = roleIn(deck, now.view.role);
  const sure: Certainties = { holders: [], identified: 0, threats: 0, innocent: 0, misleading: 0 };
  let living = 0;
  let killed = 0;
  let mafia = 0;
  let seat = 0;
  for (const player of now.board.players) {
    if (!player.gone) living |= only(seat);
    else if (player.gone === 'killed') killed |= only(seat);
    if (player.role !== null) learnRole(sure, seat, roleIn(deck, player.role));
    if (player.team === 'mafia') mafia |= only(seat);
    seat++;
  }
  const isInsider = isHonest(role);
  const memory = isInsider ? learnOwn(sure, sight, now, deck, role) : NO_MEMORY;
  const testimony = hear(sight, deck, now.turn.phase.number, unsent);
  const suspicion = blankScores(deck.players);
  const weights = weightsOf(deck, sure, testimony);
  const reading: Reading = { suspicion, testimony, living, deck, role, sure, memory, weights, clowns: 0 };

  if (memory !== NO_MEMORY) weighMemory(reading);
  // With nobody else to kill at night, whoever died then was not of the Mafia.
  const victims = deck.otherKillers === 0 && deck.drift === 0 ? killed & ~sure.threats : 0;
  weighBallots(suspicion, sight, { friends: sure.innocent | victims, foes: mafia });
  weighTestimony(reading, killed, isInsider ? sight.seat : null);
  addToAll(suspicion, sure.threats & living, CERTAIN);
  addToAll(suspicion, sure.innocent & living, -CERTAIN);
  return reading;
}
