import type { Turn } from '../../engine/core';
import type { Ledger } from '../ledger';
import { seatOf, type PhaseRecord } from '../record/record';
import { formatOf, isOpenBallot, sealMoveRecord, sealVerdict, type Says } from '../wire/declaration';
import type { Entry, Receipt } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { after, type Referee } from './referee';

/** The public fields of an accepted declaration's receipt. An action, a secret ballot and a decoy all have none. */
export function publicSide(says: Says, turn: Turn): Pick<Receipt, 'vote' | 'ready'> {
  if ('ready' in says) return { ready: says.ready };
  return 'move' in says && isOpenBallot(says.move, turn) ? { vote: says.move.vote } : {};
}

/** Judges the declarations that have no receipt yet. Those that are waiting together rank by their signed time. */
export async function judgeWaiting(
  ledger: Ledger,
  referee: Referee,
  phase: PhaseRecord,
): Promise<{ receipt: Receipt; entry: Entry<'declaration'> }[]> {
  const { round, phase: index, seatKeys, turn } = phase.result;
  const receipted = new Set(phase.receipts.map((receipt) => receipt.declaration));
  const counts = seatKeys.map((_, seat) => phase.receipts.filter((receipt) => receipt.seat === seat).length);
  const hasRoom = (seat: number) => (counts[seat] ?? Infinity) < LIMITS.declarations;

  const fresh = ledger
    .find('declaration', round, index)
    .filter(({ id }) => !receipted.has(id))
    .map((entry) => ({ entry, seat: seatOf(phase, entry.signer).seat }))
    .filter(({ seat }) => hasRoom(seat));
  const opened = await Promise.all(fresh.map(({ entry }) => referee.open(phase, entry)));
  const waiting = fresh
    .flatMap((one, i) => (opened[i] ? { ...one, signed: opened[i] } : []))
    .sort((a, b) => a.signed.value.at - b.signed.value.at || (a.entry.id < b.entry.id ? -1 : 1));
  if (waiting.length === 0) return [];

  const judged = [];
  let standing = referee.standing(phase);
  for (const { entry, seat, signed } of waiting) {
    const { says } = signed.value;
    if (!hasRoom(seat) || ('after' in says && !says.after.every((id) => receipted.has(id)))) continue;
    const verdict = await referee.judge(phase, standing, seat, signed);
    const accepted = verdict === 'accepted';
    standing = after(standing, seat, { signed, accepted });
    receipted.add(entry.id);
    counts[seat] = (counts[seat] ?? 0) + 1;
    const receipt = {
      declaration: entry.id,
      seat,
      verdict: sealVerdict(signed.value, verdict),
      minute: sealMoveRecord(referee.keys.moveRecordKey, { signed, accepted }, formatOf(entry)),
    };
    judged.push({ entry, receipt: accepted ? { ...receipt, ...publicSide(says, turn) } : receipt });
  }
  return judged;
}
