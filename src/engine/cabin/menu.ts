import type { Choice, Menu, Seat } from '../core';
import { ACTION_FACTS } from './facts';
import { QUESTIONS, type ActionName, type Reason } from './names';
import { dayOptions, nightOptions, targetsOf, whyUnavailable, type Option } from './options';
import { mayBeRepeat, undrawn } from './repeats';
import { CARDS, RULES } from './roles';
import { namesCharacter } from './roles/card';
import { characterAt, isFree, isReal, seatsOf, type Character, type State } from './state';
import type { CabinOffer } from './types';
import { hasUse } from './uses';
import { nominees } from './votes';

function nothingToAimAt(state: State, actor: Character, action: ActionName): Reason | null {
  switch (ACTION_FACTS[action].target) {
    case 'none':
      return hasUse(actor.tried, action, null) ? 'spent' : null;
    case 'drawn':
      return undrawn(state, actor, action, 'tried').length === 0 ? 'nobody-to-draw' : null;
    case 'other':
      return state.characters.some((other) => other !== actor && isFree(other)) ? null : 'no-target';
    case 'anyone':
      return null;
  }
}

function offerOf(state: State, actor: Character, { action, group, from }: Option): CabinOffer {
  const facts = ACTION_FACTS[action];
  const offer: CabinOffer = { do: action, group, leaves: facts.leaves };
  const reason = whyUnavailable(state, actor, action) ?? nothingToAimAt(state, actor, action);
  if (reason) {
    offer.unavailable = reason;
    if (reason === 'cooldown') offer.returns = actor.snapReturns;
  } else if (namesCharacter(facts)) {
    const targets = targetsOf(state, actor, action);
    offer.on = seatsOf(targets);
    offer.tried = seatsOf(targets.filter((target) => hasUse(actor.tried, action, target)));
  } else if (mayBeRepeat(state, actor, action, null)) {
    offer.doubtful = true;
  }
  if (from) offer.from = from;
  return reason ? offer : Object.assign(offer, RULES[action].extras?.(state, actor));
}

function dayOffers(state: State, actor: Character): CabinOffer[] {
  const offers = dayOptions(state, actor).map((option) => offerOf(state, actor, option));
  if (CARDS[actor.role].imitates && !offers.some(({ group }) => group === 'copied')) {
    const unavailable = actor.inCloset ? 'in-closet' : actor.lost.includes('imitate') ? 'lost' : 'nothing-to-copy';
    offers.push({ do: 'imitate', group: 'role', leaves: false, unavailable });
  }
  return offers;
}

function offersOf(state: State, actor: Character): CabinOffer[] {
  if (!isReal(actor) || state.phase.kind === 'morning') return [];
  if (state.phase.kind === 'day') return dayOffers(state, actor);
  return nightOptions(actor).map((option) => offerOf(state, actor, option));
}

function ballotOf(state: State, voter: Character): Choice[] {
  // A cloner votes as the clone only while free.
  const mayVote = isFree(voter) && isFree(characterAt(state, voter.cloner ?? voter.seat));
  if (!mayVote || state.phase.kind === 'day') return [];
  return state.phase.kind === 'night' ? [...QUESTIONS] : seatsOf(nominees(state));
}

export function menuOf(state: State, seat: Seat): Menu<CabinOffer> {
  const character = characterAt(state, seat);
  if (state.ending) return { ballot: [], actions: [] };
  return { ballot: ballotOf(state, character), actions: offersOf(state, character) };
}
