/**
 * Reads `join` entries, by which people ask the host to let them in, to change their name or whether they play, or to
 * leave.
 */
import type { Entry } from '../wire/entry';
import { isAdmissibleName } from '../wire/text';
import { hasCurrentJoinProof } from './key-rotation';
import type { LedgerQueries } from './queries';
import type { RoomRecord } from './record';
import { inOrder } from './talk';

/**
 * A member leaves by sending a join with this in place of a join proof. An app of format 1 would drop an entry of a new
 * kind, but takes this one as a wish to sit out the next game.
 */
export const LEAVING = 'leaving'.padEnd(43, 'A');

export const isLeave = (join: Entry<'join'> | undefined) => join?.ticket === LEAVING;

export const joinsOf = (ledger: LedgerQueries, key: string) =>
  inOrder(ledger.find('join').filter(({ signer }) => signer === key));

export const lastJoinOf = (ledger: LedgerQueries, key: string) => joinsOf(ledger, key).at(-1);

/**
 * Each key's last join, if the roster doesn't reflect it yet. That includes a leave that an older host took for sitting
 * out.
 */
export function unansweredJoins(ledger: LedgerQueries): Entry<'join'>[] {
  const { members, left } = ledger.record;
  const answered = new Map([...left, ...members].map(({ key, order }) => [key, order]));
  const latest = new Map(inOrder(ledger.find('join')).map((join) => [join.signer, join]));
  const isMisread = (join: Entry<'join'>) =>
    isLeave(join) && members.some(({ key, order }) => key === join.signer && order === join.order);
  return [...latest.values()].filter((join) => join.order > (answered.get(join.signer) ?? -1) || isMisread(join));
}

/**
 * Whether a join is a non-member's request for a place, made with the present link. A removed member may return this
 * way.
 */
export const isJoinRequest = (record: RoomRecord, join: Entry<'join'>) =>
  !record.members.some(({ key }) => key === join.signer) &&
  !isLeave(join) &&
  isAdmissibleName(join.name) &&
  hasCurrentJoinProof(record, join);

/** The joins of those who are waiting to be let in. */
export const joinRequests = (ledger: LedgerQueries) =>
  unansweredJoins(ledger).filter((join) => isJoinRequest(ledger.record, join));
