/** How the table looks to a player at night: who is likely a threat, who matters, and who is likely to be attacked. */
import type { Seat } from '../../engine/core';
import type { Mafia } from '../../engine/mafia/types';
import { blankScores, firstOf, has, only, scoreOf, type Scores, type Seats } from '../seats';
import type { Glimpse } from '../types';
import { alliesOf, headcount, type Memory, type Reading } from './knowledge';

export interface Outlook {
  self: Seat;
  reading: Reading;
  memory: Memory;
  /** Those who win with this seat, itself too. */
  allies: Seats;
  /** Whom its partners mean to attack tonight, if anyone. */
  victim: Seats;
  /** For each seat, the chance that it is a threat. For a reader who is one, it is the chance as the town sees it. */
  guilt: Scores;
  /** What the town would lose with each seat, where a plain card has 1. */
  worth: Scores;
  /** How much each seat's abilities are thought to matter. */
  power: Scores;
  /** The chance that an attack tonight is meant for each seat. */
  risk: Scores;
  /** Those whom a threat leaves alone tonight, since they are likely to be protected. */
  covered: Seats;
  /** Set for one who has to be the last, while the Mafia are the greater danger to it. */
  huntsMafia: boolean;
}

/** The power of a seat of which nothing is known. */
const UNKNOWN_POWER = 0.4;
/** The worth that a lone witness adds to a plain card's. */
const WITNESS = 3;

/** With a blank memory, a threat gets what its partners see too. */
export function outlookOf(self: Seat, now: Glimpse<Mafia>, reading: Reading, memory: Memory): Outlook {
  const { deck, role, testimony, suspicion, living } = reading;
  const count = headcount(deck, now);
  const odds = Math.max(1, count.threats) / Math.max(1, count.living - count.threats);
  const guilt = blankScores(deck.players);
  const worth = blankScores(deck.players).fill(1);
  const power = blankScores(deck.players).fill(UNKNOWN_POWER);
  const risk = blankScores(deck.players);

  for (const { seat, role, credit } of testimony.claims) {
    worth[seat] = 1 + credit * (role?.worth ?? 0);
    power[seat] = credit * (role?.power ?? 0);
  }
  for (const { seat, credit } of testimony.witnesses) {
    // The Mafia know which of two rivals is lying.
    if (credit > 0) worth[seat] = 1 + (power[seat] = WITNESS * Math.max(credit, 0.7));
  }
  let total = 0;
  for (let left = living; left !== 0; left &= left - 1) {
    const seat = firstOf(left);
    const chance = odds * Math.exp(scoreOf(suspicion, seat));
    guilt[seat] = chance / (1 + chance);
    // Others can't know that this seat is innocent.
    const trust = seat === self ? 1 / (1 + odds) : 1 / (1 + chance);
    total += risk[seat] = trust * scoreOf(worth, seat) ** 2;
  }
  for (let left = living; left !== 0; left &= left - 1) risk[firstOf(left)] = scoreOf(risk, firstOf(left)) / total;

  const allies = alliesOf(role, now) | only(self);
  for (const holder of memory.found) {
    if (has(allies, holder.seat)) continue;
    // One who can kill is worth as much to the Mafia dead as one who can find them.
    worth[holder.seat] = 1 + (holder.role.isThreat ? WITNESS : holder.role.worth);
    power[holder.seat] = holder.role.power;
  }
  worth[self] = role.card.team === 'town' ? 1 + role.worth : 10;
  const huntsMafia = role.card.goal === 'be-last' && count.mafia > 0 && count.living <= 3 * count.mafia + 2;
  return { self, reading, memory, allies, victim: 0, covered: 0, guilt, worth, power, risk, huntsMafia };
}
