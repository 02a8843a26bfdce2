/** Which of its abilities a player uses, and on whom. */
import type { Action, Dice, Seat } from '../../engine/core';
import { abilityOf, type Ability } from '../../engine/mafia/card';
import type { NightOffer } from '../../engine/mafia/types';
import { isDeadly, valueAsSecond, valueOf } from './effects';
import type { Outlook } from './outlook';

/** What an ability with few uses must be worth before one is spent, on the first night and at the least. */
const THRIFT = { first: 0.6, least: 0.1 };
/** Up to this share is added to a value by chance, so that nobody can be sure what a bot will do. */
const WHIM = 0.25;
/** What a threat adds for an attack while none of its side has declared one. */
const BLOODLUST = 10;

const withWhim = (value: number, dice: Dice) => value + (Math.abs(value) * WHIM * dice.roll(256)) / 256;

function secondFor(outlook: Outlook, among: readonly Seat[], first: Seat, dice: Dice): Seat {
  let best = first;
  let most = -Infinity;
  for (const seat of among) {
    const value = seat === first ? -Infinity : withWhim(valueAsSecond(outlook, seat), dice);
    if (value > most) [best, most] = [seat, value];
  }
  return best;
}

/** A limited use is kept for a good moment, but less and less as the table empties. */
function priceOf({ uses }: Ability, { reading: { deck } }: Outlook, night: number): number {
  return uses === undefined ? 0 : Math.max(THRIFT.least, THRIFT.first * (1 - (3 * (night - 1)) / deck.players));
}

/** The best of these offers, or null if doing nothing is better. Only which one it is depends on the dice. */
export function choose(outlook: Outlook, offers: readonly NightOffer[], night: number, dice: Dice): Action | null {
  const { role } = outlook.reading;
  let best: NightOffer | undefined;
  let on = outlook.self;
  let most = 0;
  for (const offer of offers) {
    const ability = abilityOf(role.card, offer.do);
    if (!ability || offer.unavailable) continue;
    const price = priceOf(ability, outlook, night);
    const bonus = role.isThreat && outlook.victim === 0 && isDeadly(ability) ? BLOODLUST : 0;
    for (const seat of offer.on) {
      const gain = valueOf(outlook, ability, seat) - price;
      const value = gain > 0 ? withWhim(gain, dice) + bonus : 0;
      if (value <= most) continue;
      best = offer;
      on = seat;
      most = value;
    }
  }
  if (!best) return null;
  return best.to ? { do: best.do, on, to: secondFor(outlook, best.to, on, dice) } : { do: best.do, on };
}
