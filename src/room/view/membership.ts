/** Works out whether this device is a member of the room, is waiting to join, has left, or was removed. */
import { ownJoinProof, type Access } from '../device/access';
import { findGame, isHost, type Device } from '../device/device';
import { isJoinRequest, isLeave, lastJoinOf, unansweredJoins } from '../record/joins';
import { hasCurrentJoinProof } from '../record/key-rotation';
import { watcherToDisplace } from '../record/seating';
import { LIMITS } from '../wire/limits';
import type { RoomView } from './types';

type Membership = Pick<RoomView, 'standing' | 'hasAskedToJoin'>;

function hasAskedToJoin(device: Device): boolean {
  const { ledger, signer } = device;
  const join = unansweredJoins(ledger).find((one) => one.signer === signer.key);
  // The second test covers a device whose link is newer than the entries that it holds.
  return join !== undefined && (isJoinRequest(ledger.record, join) || join.ticket === ownJoinProof(device));
}

export function membershipOf(device: Device, access: Access, isShared: (id: string) => boolean): Membership {
  const { ledger, signer, games } = device;
  const { record } = ledger;
  const settled = (standing: RoomView['standing']) => ({ standing, hasAskedToJoin: false });
  const hasNewLink = () => access.untried.length > 0 || hasCurrentJoinProof(record, { ticket: ownJoinProof(device) });
  if (record.removed.includes(signer.key) && !hasNewLink()) return settled('removed');

  const isRemovedAhead = ledger.keyRotationsAhead().some(({ removed }) => removed.includes(signer.key));
  if (isRemovedAhead && access.isOutdated) return settled('removed');

  const last = lastJoinOf(ledger, signer.key);
  if (last && isLeave(last) && ledger.host !== signer.key) {
    return settled(
      isShared(last.id) || record.left.some(({ key, order }) => key === signer.key && order >= last.order)
        ? 'left'
        : 'leaving',
    );
  }
  if (record.members.some(({ key }) => key === signer.key)) return settled('member');
  if (access.isOutdated) return settled('outdated');

  const lobby = record.rounds.at(-1)?.lobby;
  const isFull =
    record.members.length >= LIMITS.members &&
    !isHost(device) &&
    !watcherToDisplace(record, record.members, lobby && findGame(games, lobby));
  const hasAsked = hasAskedToJoin(device);
  return { standing: isFull ? 'full' : hasAsked ? 'knocking' : 'stranger', hasAskedToJoin: hasAsked };
}
