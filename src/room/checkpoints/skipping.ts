/**
 * Decides whether a device should skip ahead. One that was away may find the room at a checkpoint that its own chain
 * doesn't reach, because the games in between have been archived. It can neither check those games nor undo the skip,
 * so it goes only if the host it knew, or the people it last played with, vouch for that checkpoint.
 */
import type { LedgerQueries } from '../record/queries';
import { finalResult, heldRounds, type RoomRecord } from '../record/record';
import { isGone, isGuest } from '../record/seating';
import type { Checkpoint, Entry } from '../wire/entry';
import { successionIn } from './lineage';

const VERDICTS = ['sure', 'unfinished', 'disputed'] as const;

/** A checkpoint that this device could skip to, and the record that continues from it. */
export interface Skip {
  to: Checkpoint;
  record: RoomRecord;
  /**
   * `sure`: safe without asking the user. `unfinished`: a trusted host signed it, but this device's last game has no
   * ending yet. `disputed`: there is only partial evidence for it.
   */
  verdict: (typeof VERDICTS)[number];
  /** How many of the people at this device's last table have taken a seat in a game after that checkpoint. */
  there: number;
}

const lastTable = (record: RoomRecord) => heldRounds(record).findLast(({ table }) => table);

/**
 * Picks a first checkpoint for a device that has no chain: a newcomer, or one that is still loading from storage. It
 * takes the chain that holds one of its pins, or else the earliest, so that every later one is judged as a skip.
 */
function whereToStart(records: RoomRecord[], pins: readonly string[], hostPin: string | undefined) {
  const isPinned = ({ chain }: RoomRecord) => Number(pins.some((id) => chain.has(id)));
  const [record] = records
    .filter(({ keepFrom, lineage }) => keepFrom && (!hostPin || lineage.includes(hostPin)))
    .sort((a, b) => isPinned(b) - isPinned(a) || a.firstRound - b.firstRound);
  const from = record?.checkpoints[0];
  return record && from ? { record, from } : null;
}

/**
 * Judges a skip from `own` to `ahead`, or gives null if nothing supports it. `hostPin` is a change of host that `own`
 * lacks.
 */
function weighSkip(
  own: RoomRecord,
  ahead: RoomRecord,
  noncesIn: (round: number) => readonly Entry<'nonce'>[],
  hostPin: string | undefined,
): Skip | null {
  const to = ahead.keepFrom;
  if (!to) return null;
  // A chain without that change of host is not ruled out, since the link may have been shared on a branch that lost.
  if (hostPin) return { to, record: ahead, there: 0, verdict: ahead.lineage.includes(hostPin) ? 'sure' : 'disputed' };
  const last = lastTable(own);
  const played = last?.lobby.round ?? -1;
  if (to.round < own.firstRound || (lastTable(ahead)?.lobby.round ?? -1) < played) return null;

  // A player opens their nonce for only one table in a round, which proves where they sat. A roster proves nothing.
  const seated = heldRounds(ahead).flatMap(({ lobby, table }) =>
    noncesIn(lobby.round).flatMap((nonce) => (nonce.table === table?.id && lobby.round >= played ? nonce.signer : [])),
  );
  const known = (last?.holders ?? []).filter(
    (holder) => isGuest(own, holder) && !isGone(own, holder) && holder.key !== to.signer,
  );
  const there = known.filter(({ key }) => seated.includes(key)).length;
  const skip = { to, record: ahead, there };
  if (2 * there > known.length) return { ...skip, verdict: 'sure' };

  const goesOn = to.round > played && own.lineage.every((id, i) => ahead.lineage[i] === id);
  const isOver = !last || finalResult(last) !== undefined;
  const next = successionIn(to.lineage[own.lineage.length]);
  // An election during a game that this device saw may be on a branch that lost.
  const isByElectionHere = next !== null && next.signer !== own.host.key && next.round <= played;
  // Unless its last game ended, the user is asked: a host could drop a deal that it dislikes and pass it off as
  // finished.
  if (goesOn && !isByElectionHere) return { ...skip, verdict: isOver ? 'sure' : 'unfinished' };
  return there > 0 || (goesOn && next?.round === played) ? { ...skip, verdict: 'disputed' } : null;
}

/**
 * Sorts the best skip first. Other returning devices may offer older checkpoints, so of the trusted ones the latest
 * wins.
 */
const byWeight = (a: Skip, b: Skip) =>
  VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) ||
  (a.verdict === 'disputed' ? b.there - a.there : 0) ||
  b.to.round - a.to.round ||
  b.there - a.there;

/**
 * Decides where a ledger's chain should start: either it restarts `from` a checkpoint at once, or it stays, perhaps with
 * a `skip` on offer. `detached` are the records of the chains that start at checkpoints which its own doesn't reach.
 */
export function nextStart(
  ledger: LedgerQueries & { base: Checkpoint | null; pins: readonly string[] },
  detached: RoomRecord[],
  hostPin: string | undefined,
): { from: Checkpoint; record: RoomRecord } | { skip: Skip | null } {
  const { record, base } = ledger;
  const first = record.head === null && whereToStart(detached, ledger.pins, hostPin);
  if (first) return first;
  const from = record.keepFrom === base ? null : record.keepFrom;
  if (from && !hostPin) return { from, record };

  const noncesIn = (round: number) => ledger.find('nonce', round);
  const skips = [...detached, ...(from ? [record] : [])].map((one) => weighSkip(record, one, noncesIn, hostPin));
  return { skip: skips.filter((skip) => skip !== null).sort(byWeight)[0] ?? null };
}
