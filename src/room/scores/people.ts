/** Who a game counts for. */
import type { Seat } from '../../engine/core';
import type { RoundRecord } from '../record/record';
import { isNobody } from '../record/seating';
import type { Holder } from '../wire/entry';
import { shownName, shownNames } from '../wire/text';

/** Who someone is from game to game: their key or, since a local player's keys change with the host, their number. */
export const personOf = ({ key, lodging }: Pick<Holder, 'key' | 'lodging'>) =>
  lodging ? `local ${lodging.number}` : key;

/** Everyone who has held a seat, in order. */
export const holdersOf = ({ table, handovers }: RoundRecord, seat: Seat): Holder[] =>
  [table?.seats[seat] ?? [], ...handovers.flatMap((one) => (one.seat === seat ? one.to : []))]
    .flat()
    .filter((holder) => !isNobody(holder));

/** Whether this is the seat's last holder, who gets its points. An emptied seat stays theirs. */
export function isCredited(round: RoundRecord, seat: Seat, holder: Holder | undefined): holder is Holder {
  const last = holdersOf(round, seat).at(-1);
  return !!holder && !!last && personOf(holder) === personOf(last);
}

/** Each seat's last holder, as `personOf` gives them. */
export const creditedPeople = (round: RoundRecord) =>
  round.holders.map((_, seat) => holdersOf(round, seat).map(personOf).at(-1));

/** Each seat's name, followed by its last holder's if that is someone else. */
export const creditedNames = (round: RoundRecord): string[] =>
  shownNames(round.table?.seats ?? []).map((name, seat) => {
    const holders = holdersOf(round, seat);
    const last = holders.at(-1);
    return !last || isCredited(round, seat, holders[0]) ? name : `${name} → ${shownName(last.name)}`;
  });
