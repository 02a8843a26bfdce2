/**
 * A device that was away may find the room at a checkpoint that its own chain doesn't reach, since the games between
 * have been put away. It can't check what it missed, and can't come back, so it needs someone's word.
 */
import type { LedgerQueries } from '../record/queries';
import { finalResult, heldRounds, type RoomRecord } from '../record/record';
import { isGone, isGuest } from '../record/seating';
import type { Checkpoint, Entry } from '../wire/entry';
import { successionIn } from './lineage';

const VERDICTS = ['sure', 'unfinished', 'disputed'] as const;

/** Where the room has got to, by a chain that doesn't join this device's. */
export interface Skip {
  to: Checkpoint;
  record: RoomRecord;
  /** `sure`: nothing speaks against it. `unfinished`: the host vouches for it, but it would cut a game short. */
  verdict: (typeof VERDICTS)[number];
  /** Of the people at this device's last table, how many have sat down at a table there. */
  there: number;
}

const lastTable = (record: RoomRecord) => heldRounds(record).findLast(({ table }) => table);

/**
 * For a device that has no chain: a newcomer, or one that is just reading its storage. It takes the chain that it was
 * pinned to, or else the earliest, so that every later one is weighed as a skip.
 */
function whereToStart(records: RoomRecord[], pins: readonly string[], hostPin: string | undefined) {
  const isPinned = ({ chain }: RoomRecord) => Number(pins.some((id) => chain.has(id)));
  const [record] = records
    .filter(({ keepFrom, lineage }) => keepFrom && (!hostPin || lineage.includes(hostPin)))
    .sort((a, b) => isPinned(b) - isPinned(a) || a.firstRound - b.firstRound);
  const from = record?.checkpoints[0];
  return record && from ? { record, from } : null;
}

/** Null if there is no reason to go there at all. `hostPin` is a change of host that `own` is known to be missing. */
function weighSkip(
  own: RoomRecord,
  ahead: RoomRecord,
  noncesIn: (round: number) => readonly Entry<'nonce'>[],
  hostPin: string | undefined,
): Skip | null {
  const to = ahead.keepFrom;
  if (!to) return null;
  // The link may have been shared on a branch that lost.
  if (hostPin) return { to, record: ahead, there: 0, verdict: ahead.lineage.includes(hostPin) ? 'sure' : 'disputed' };
  const last = lastTable(own);
  const played = last?.lobby.round ?? -1;
  if (to.round < own.firstRound || (lastTable(ahead)?.lobby.round ?? -1) < played) return null;

  // A player opens their nonce for one table in a round, so it shows where they went. Anyone can add watchers.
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
  // An election in a game that this device was at may never have stood.
  const isByElectionHere = next !== null && next.signer !== own.host.key && next.round <= played;
  // A game must have ended, or a host could drop a deal that it dislikes and call it a game that everyone slept through.
  if (goesOn && !isByElectionHere) return { ...skip, verdict: isOver ? 'sure' : 'unfinished' };
  return there > 0 || (goesOn && next?.round === played) ? { ...skip, verdict: 'disputed' } : null;
}

/** The best first. Others who slept may offer games in between, so of those that can be trusted it takes the latest. */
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
