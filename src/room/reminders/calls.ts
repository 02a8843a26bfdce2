/** Which talk in the open calls for a member's attention. Like the schedule, it reads only what the whole table can. */
import type { Ledger } from '../ledger';
import { weakMemo } from '../record/memo';
import { seatOf, type PhaseRecord, type RoundRecord } from '../record/record';
import { phaseChat, type SeatLine } from '../record/talk';
import { MASTER, mentionsIn, seatsAddressedBy } from '../wire/post';
import { mastersName, shownNames } from '../wire/text';

export interface Call {
  id: string;
  /** A reply or a "Why?" counts as a mention. */
  about: 'mention' | 'announcement' | 'thread';
}

/** For each line, the seats that it mentions or answers. The game master is `MASTER`. */
const addressees = weakMemo<number[][]>();

/** Who wrote the line with this id, in any phase whose talk is still held. */
function authorsOf(ledger: Ledger, { table, phases }: RoundRecord, id: string): number[] {
  const line = ledger.get(id);
  if (line && line.signer === table?.master?.key) return [MASTER];
  const phase = line?.kind === 'chat' && phases[line.phase ?? -1];
  return phase ? [seatOf(phase, line.signer).seat].filter((seat) => seat >= 0) : [];
}

function addresseesOf(ledger: Ledger, round: RoundRecord, lines: readonly SeatLine[]): number[][] {
  const { table } = round;
  const seats = table?.seats ?? [];
  const names = [...shownNames(seats), table?.master ? mastersName(seats, table.master.name) : ''];
  return lines.map(({ text, reply, claim }) => [
    ...seatsAddressedBy(claim),
    ...mentionsIn(text, names).map(({ who }) => (who < seats.length ? who : MASTER)),
    ...(reply ? authorsOf(ledger, round, reply) : []),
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
  const named = addressees(lines, () => addresseesOf(ledger, round, lines));
  const index = lines.findLastIndex(
    ({ seat }, i) => seat === me || seat === MASTER || named[i]?.some((one) => one === me),
  );
  const line = lines[index];
  if (!line || line.seat === me) return null;
  return { id: line.id, about: line.seat === MASTER ? 'announcement' : 'mention' };
}
