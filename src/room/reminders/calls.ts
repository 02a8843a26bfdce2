/** Which talk in the open calls for a member's attention. Like the schedule, it reads only what the whole table can. */
import type { Ledger } from '../ledger';
import { weakMemo } from '../record/memo';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { phaseChat, type SeatLine } from '../record/talk';
import { MASTER, mentionsIn } from '../wire/post';
import { mastersName, shownNames } from '../wire/text';

export interface Call {
  id: string;
  /** A reply counts as a mention. */
  about: 'mention' | 'announcement' | 'thread';
}

/** For each line, the seats that it mentions or answers. The game master is `MASTER`. */
const addressees = weakMemo<number[][]>();

function addresseesOf({ table }: RoundRecord, lines: readonly SeatLine[]): number[][] {
  const seats = table?.seats ?? [];
  const names = [...shownNames(seats), table?.master ? mastersName(seats, table.master.name) : ''];
  const authors = new Map(lines.map(({ id, seat }) => [id, seat]));
  return lines.map(({ text, reply }) => [
    ...mentionsIn(text, names).map(({ who }) => (who < seats.length ? who : MASTER)),
    ...[authors.get(reply ?? '') ?? []].flat(),
  ]);
}

/**
 * The phase's last line that is meant for a member, unless their seat has spoken since. A clone's mention goes to the
 * member who holds its seat, like any other: to tell its cloner would take a secret.
 */
export function lastCallOn(ledger: Ledger, round: RoundRecord, phase: PhaseRecord, member: string): Call | null {
  const place = round.holders.findIndex(({ key }) => key === member);
  const me = round.table?.master?.key === member ? MASTER : place < 0 ? null : place;
  const lines = phaseChat(ledger, phase);
  const named = addressees(lines, () => addresseesOf(round, lines));
  const index = lines.findLastIndex(
    ({ seat }, i) => seat === me || seat === MASTER || named[i]?.some((one) => one === me),
  );
  const line = lines[index];
  if (!line || line.seat === me) return null;
  return { id: line.id, about: line.seat === MASTER ? 'announcement' : 'mention' };
}
