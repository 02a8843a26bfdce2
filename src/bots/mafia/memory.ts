/** Goes over a seat's own nights: what it did, what it was told, and who died. */
import type { Seat } from '../../engine/core';
import { abilityOf, has as hasEffect, type Ability } from '../../engine/mafia/card';
import type { Mafia, Notice } from '../../engine/mafia/types';
import { firstOf, has, only, setOf, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import type { DeckFacts, Role } from './deck';
import { roleIn, type Memory } from './knowledge';

export const blankMemory = (): Memory => ({
  checked: 0,
  guilty: 0,
  clean: 0,
  found: [],
  sightings: [],
  out: 0,
  alibis: 0,
  stopped: 0,
  saved: 0,
  tough: 0,
});

interface Night {
  deck: DeckFacts;
  named: Seat;
  killed: Seats;
  /** The day after. */
  day: number;
}

/** A later finding replaces an earlier one. Null is for one that says neither. */
function noteCheck(memory: Memory, named: Seat, isGuilty: boolean | null): void {
  memory.checked |= only(named);
  memory.guilty = isGuilty === true ? memory.guilty | only(named) : memory.guilty & ~only(named);
  memory.clean = isGuilty === false ? memory.clean | only(named) : memory.clean & ~only(named);
}

function noteFinding(memory: Memory, notice: Notice, { deck, named, killed, day }: Night): void {
  switch (notice.type) {
    case 'team':
      return noteCheck(
        memory,
        named,
        notice.team === 'alone' ? deck.areLonersThreats || null : notice.team === 'mafia',
      );
    case 'role': {
      const role = roleIn(deck, notice.role);
      memory.found.push({ seat: named, role });
      return noteCheck(memory, named, role.isThreat || (role.card.team === 'town' ? false : null));
    }
    case 'tracked': {
      const victims = setOf(notice.visited) & killed;
      if (notice.visited.length > 0) memory.out |= only(named);
      if (victims !== 0) memory.sightings.push({ seat: named, victim: firstOf(victims), day, among: 1 });
      else if (killed !== 0) memory.alibis |= only(named);
      return;
    }
    case 'watched':
      memory.out |= setOf(notice.visitors);
      if (!has(killed, named)) return;
      for (const seat of notice.visitors) {
        if (seat !== named) memory.sightings.push({ seat, victim: named, day, among: notice.visitors.length });
      }
      return;
    case 'blocked':
    case 'survived':
  }
}

function noteOutcome(memory: Memory, ability: Ability, { named, killed }: Night): void {
  if (hasEffect(ability, 'block')) memory[killed === 0 ? 'stopped' : 'alibis'] |= only(named);
  else if (hasEffect(ability, 'protect') && killed === 0) memory.saved |= only(named);
}

function killedIn({ news }: Glimpse<Mafia>): Seats {
  let killed = 0;
  for (const item of news) if (item.type === 'killed') killed |= only(item.who);
  return killed;
}

/** A notice doesn't name the player whom it is about, so one whose night is out of sight teaches nothing. */
export function recall({ phases }: Sight<Mafia>, deck: DeckFacts, { card }: Role): Memory {
  const memory = blankMemory();
  let outlived = 0;
  for (let at = 1; at < phases.length; at++) {
    const before = phases[at - 1];
    const morning = phases[at];
    const action = before?.voices[0]?.action;
    if (!before || !morning || action?.on === undefined) continue;
    const { kind, number: day } = morning.turn.phase;
    const ability = abilityOf(card, action.do);
    if (!ability || kind !== 'day' || day !== before.turn.phase.number) continue;

    const night = { deck, named: action.on, killed: killedIn(morning), day };
    for (const notice of morning.notices) noteFinding(memory, notice, night);
    noteOutcome(memory, ability, night);
    if (!hasEffect(ability, 'attack') || has(night.killed, night.named)) continue;
    memory.tough |= outlived & only(night.named);
    outlived |= only(night.named);
  }
  return memory;
}
