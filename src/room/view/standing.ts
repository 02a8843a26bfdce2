/** Where a device stands in its room. */
import { ownTicket, type Access } from '../device/access';
import { findGame, isHost, type Device } from '../device/device';
import { isKnock, isLeave, lastJoinOf, unansweredJoins } from '../record/joins';
import { fitsDoor } from '../record/key-rotation';
import { watcherToDisplace } from '../record/seating';
import { LIMITS } from '../wire/limits';
import type { RoomView } from './types';

type Standing = Pick<RoomView, 'standing' | 'hasKnocked'>;

function hasKnocked(device: Device): boolean {
  const { ledger, signer } = device;
  const join = unansweredJoins(ledger).find((one) => one.signer === signer.key);
  // Its link may be newer than the entries that it holds.
  return join !== undefined && (isKnock(ledger.record, join) || join.ticket === ownTicket(device));
}

export function standingOf(device: Device, access: Access, isShared: (id: string) => boolean): Standing {
  const { ledger, signer, games } = device;
  const { record } = ledger;
  const settled = (standing: RoomView['standing']) => ({ standing, hasKnocked: false });
  const hasNewLink = () => access.untried.length > 0 || fitsDoor(record, { ticket: ownTicket(device) });
  if (record.removed.includes(signer.key) && !hasNewLink()) return settled('removed');

  const isRemovedAhead = ledger.renewalsAhead().some(({ removed }) => removed.includes(signer.key));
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
  const knocked = hasKnocked(device);
  return { standing: isFull ? 'full' : knocked ? 'knocking' : 'stranger', hasKnocked: knocked };
}
