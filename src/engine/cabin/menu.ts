import type { Choice, Menu, Seat } from '../core';
import { mapped } from './lists';
import { QUESTIONS, type Reason } from './names';
import { dayOptions, mayName, nightOptions, whyUnavailable, type Option } from './options';
import { mayBeRepeat, undrawn } from './repeats';
import { CARDS } from './roles';
import { namesCharacter } from './roles/card';
import { characterAt, isFree, isReal, seatsOf, type Character, type State } from './state';
import type { CabinOffer } from './types';
import { hasUse, usedAmong } from './uses';
import { nominees } from './votes';

function nothingToAimAt(state: State, actor: Character, { action, target }: Option): Reason | null {
  switch (target) {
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

function offerOf(state: State, actor: Character, option: Option): CabinOffer {
  const { action, group, from, leaves, extras } = option;
  const reason = whyUnavailable(state, actor, option) ?? nothingToAimAt(state, actor, option);
  let offer: CabinOffer;
  if (reason) {
    offer = { do: action, group, leaves, unavailable: reason };
    if (reason === 'cooldown') offer.returns = actor.snapReturns;
  } else if (namesCharacter(option)) {
    const on: Seat[] = [];
    for (const one of state.characters) if (mayName(option, actor, one)) on.push(one.seat);
    offer = { do: action, group, leaves, on, tried: usedAmong(actor.tried, action, on) };
  } else {
    offer = { do: action, group, leaves };
    if (mayBeRepeat(state, actor, action, null)) offer.doubtful = true;
  }
  if (from) offer.from = from;
  return extras && !reason ? Object.assign(offer, extras(state, actor)) : offer;
}

function dayOffers(state: State, actor: Character): CabinOffer[] {
  const offers = mapped(dayOptions(state, actor), (option) => offerOf(state, actor, option));
  if (CARDS[actor.role].imitates && !offers.some(({ group }) => group === 'copied')) {
    const unavailable = actor.inCloset ? 'in-closet' : actor.lost.includes('imitate') ? 'lost' : 'nothing-to-copy';
    offers.push({ do: 'imitate', group: 'role', leaves: false, unavailable });
  }
  return offers;
}

function offersOf(state: State, actor: Character): CabinOffer[] {
  if (!isReal(actor) || state.phase.kind === 'morning') return [];
  if (state.phase.kind === 'day') return dayOffers(state, actor);
  return mapped(nightOptions(actor), (option) => offerOf(state, actor, option));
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
