/** A night: a player's own choice, fitted to its partners' picks. */
import { draw, type Action, type Dice, type Seat } from '../../engine/core';
import { abilityOf, SUSPECT } from '../../engine/mafia/card';
import type { Mafia, NightOffer } from '../../engine/mafia/types';
import { QuickDice, stir } from '../dice';
import { witnessAt } from '../exile/speaker';
import { highest, only, setOf, type Seats } from '../seats';
import type { Glimpse, Intent, Sight } from '../types';
import { choose } from './choice';
import type { DeckFacts, Role } from './deck';
import { isDeadly } from './effects';
import { deckOf, isHonest, roleIn, type Reading } from './knowledge';
import { blankMemory, recall } from './memory';
import { outlookOf, type Outlook } from './outlook';
import { read } from './reading';

interface Night {
  sight: Sight<Mafia>;
  now: Glimpse<Mafia>;
  deck: DeckFacts;
  role: Role;
  offers: NightOffer[];
  held: Action | null;
  dice: Dice;
}

const isJoint = ({ role }: Night, id: string | null) => abilityOf(role.card, id)?.joint === true;

function canKill({ role }: Night, id: string | null): boolean {
  const ability = abilityOf(role.card, id);
  return ability !== undefined && isDeadly(ability);
}

/** Whom the latest of its partners' joint attacks names. Following the latest lets a person change everyone's mind. */
function partnersVictim(night: Night): Seat | undefined {
  const { now, deck, role } = night;
  return now.picks.findLast(({ action }) =>
    role.card.team === 'mafia' ? deck.jointAttacks.includes(action.do ?? '') : isJoint(night, action.do),
  )?.action.on;
}

/** Dice that roll the same for all partners, and differently each night. */
function sharedDice({ sight, now }: Night): Dice {
  const partners = setOf(now.view.partners) | only(sight.seat);
  return new QuickDice(stir(stir(sight.salt ?? 0, now.turn.phase.number), partners));
}

/** Whoever said today that they check others is the obvious victim, and so the obvious one to protect. Mostly it waits a night. */
function coveredTonight(night: Night, { deck, sure, testimony }: Reading): Seats {
  const gone = sure.holders.filter(({ role }) => role.protects && !role.isThreat).length;
  if (gone >= deck.protectors || testimony.witnesses.length === 0 || sharedDice(night).roll(4) === 0) return 0;
  let covered = 0;
  for (const { turn, claims } of night.sight.phases) {
    if (turn.phase.number !== night.now.turn.phase.number - 1) continue;
    for (const { seat, claim } of claims)
      if (claim.kind === 'role' && witnessAt(testimony, seat)) covered |= only(seat);
  }
  return covered;
}

function lookAround(night: Night): Outlook {
  const { sight, now, deck, role } = night;
  const reading = read(sight, now);
  const outlook = outlookOf(sight.seat, now, reading, isHonest(role) ? reading.memory : recall(sight, deck, role));
  if (role.isThreat) outlook.covered = coveredTonight(night, reading);
  return outlook;
}

/** The joint attack that it would choose from this outlook. Partners with the same outlook choose the same. */
function jointChoice(night: Night, outlook: Outlook): Action | null {
  const offers = night.offers.filter((offer) => isJoint(night, offer.do));
  return choose(outlook, offers, night.now.turn.phase.number, sharedDice(night));
}

/**
 * A better victim than its partners', known from a card that it has seen at night. It overrules only the pick that bots
 * come to without that knowledge, since any other is a person's.
 */
function betterVictim(night: Night, outlook: Outlook, victim: Seat): Action | null {
  const { sight, now, held } = night;
  if (outlook.memory.found.length === 0 || (held && !isJoint(night, held.do))) return null;
  const informed = jointChoice(night, outlook);
  if (!informed || informed.on === victim || (held && held.on !== informed.on)) return null;
  const usual = jointChoice(night, {
    ...outlookOf(sight.seat, now, outlook.reading, blankMemory()),
    covered: outlook.covered,
  });
  return usual?.on === victim ? informed : null;
}

/** With the killing seen to, it uses another ability if one is worth it, and otherwise backs the pick. */
function besidePartners(night: Night, victim: Seat): Action | null {
  const { now, offers, held, dice } = night;
  const isBusy = held !== null && held.do !== SUSPECT && !isJoint(night, held.do);
  if (isBusy && held.on !== victim && held.to !== victim) return held;
  const joint = offers.find((offer) => isJoint(night, offer.do) && offer.on.includes(victim));
  const backing = joint ? { do: joint.do, on: victim } : null;
  const others = offers.filter((offer) => offer.do !== SUSPECT && !isJoint(night, offer.do));
  if (others.length === 0) return backing;

  const outlook = lookAround(night);
  const better = betterVictim(night, outlook, victim);
  if (better) return better;
  outlook.victim = only(victim);
  const other = choose(outlook, others, now.turn.phase.number, dice);
  const isNoBetter = isBusy && (other?.on === victim || other?.to === victim);
  return isNoBetter ? held : (other ?? backing);
}

/** A threat whose partner has called the attack off goes itself. Any other choice stands. */
function onItsOwn(night: Night): Action | null {
  const { now, role, offers, held, dice } = night;
  const mustKill = role.isThreat && offers.some((offer) => !offer.unavailable && canKill(night, offer.do));
  if (held && (!mustKill || canKill(night, held.do))) return held;
  if (offers.every((offer) => offer.unavailable || offer.do === SUSPECT)) return null;
  const choice = choose(lookAround(night), offers, now.turn.phase.number, role.isThreat ? sharedDice(night) : dice);
  return held && !canKill(night, choice?.do ?? null) ? held : choice;
}

/** It names whom it voted against, or failing that, whom it suspects most. */
function suspicionOf({ sight, now, offers, dice }: Night): Action | null {
  const among = offers.find((offer) => offer.do === SUSPECT)?.on;
  if (!among) return null;
  const voted = sight.phases[sight.phases.length - 2]?.voices[0]?.ballot;
  if (typeof voted === 'number' && among.includes(voted)) return { do: SUSPECT, on: voted };
  const on = sight.phases.length === 1 ? draw(dice, among) : highest(read(sight, now).suspicion, setOf(among), dice);
  return typeof on === 'number' ? { do: SUSPECT, on } : null;
}

export function playNight(sight: Sight<Mafia>, now: Glimpse<Mafia>, dice: Dice): Intent[] {
  const voice = now.voices[0];
  if (!voice || voice.menu.actions.length === 0) return [];
  const deck = deckOf(sight, now);
  const held = voice.action;
  const night: Night = { sight, now, deck, role: roleIn(deck, now.view.role), offers: voice.menu.actions, held, dice };
  const victim = partnersVictim(night);
  const move = (victim === undefined ? onItsOwn(night) : besidePartners(night, victim)) ?? held ?? suspicionOf(night);
  const isSame = move?.do === held?.do && move?.on === held?.on && move?.to === held?.to;
  return move && !isSame ? [{ seat: sight.seat, move }] : [];
}
