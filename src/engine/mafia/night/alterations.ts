/** Swaps, blocks and redirects, by Natural Action Resolution: what nothing alters happens first. */
import type { Seat } from '../../core';
import { has } from '../card';
import { happens, targetOf, type Act } from './act';

/** The order in which they are taken where there is a choice. No ability has two of them. */
const ALTERATIONS = ['swap', 'block', 'redirect'] as const;

const rankOf = ({ ability }: Act) => ALTERATIONS.findIndex((effect) => has(ability, effect));

function alters(act: Act, other: Act): boolean {
  if (act === other) return false;
  if (!has(act.ability, 'swap')) return targetOf(act) === other.actor.seat;
  return other.deed.targets.some((seat) => act.deed.targets.includes(seat));
}

function aim({ deed }: Act, targets: Seat[], by: Seat): void {
  if (targets.some((seat, at) => seat !== deed.targets[at])) deed.movedBy.push(by);
  deed.targets = targets;
}

function alter({ ability, deed: { by, targets } }: Act, other: Act): void {
  const [first = by, second = first] = targets;
  const swapped = (seat: Seat) => (seat === first ? second : seat === second ? first : seat);
  if (has(ability, 'swap')) aim(other, other.deed.targets.map(swapped), by);
  else if (has(ability, 'redirect')) aim(other, other.deed.targets.with(0, second), by);
  else other.deed.stopped = { how: 'blocked', by };
}

/** `acts` is in the order of declaration. */
export function takeAlterations(acts: readonly Act[]): void {
  // An act that has been taken leaves this list, and so can no longer be altered.
  let open = acts.filter(happens);
  for (;;) {
    const waiting = open.filter((act) => rankOf(act) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
    const next = waiting.find((act) => !waiting.some((other) => alters(other, act))) ?? waiting[0];
    if (!next) return;
    for (const other of open) if (alters(next, other)) alter(next, other);
    open = open.filter((act) => act !== next && happens(act));
  }
}
