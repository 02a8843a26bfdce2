/** Works out the room's next roster. Nothing here changes the record. */
import { randomBytes } from '../../crypto/bytes';
import { boxFrom, signerFrom } from '../../crypto/keys';
import { findGame, RoomError, type Device } from '../device/device';
import { newLocalPlayer } from '../device/local-identity';
import { validName } from '../device/valid-name';
import { isJoinRequest, isLeave, unansweredJoins } from '../record/joins';
import { isInCharge, type RoomRecord } from '../record/record';
import { isOrphaned, watcherToDisplace } from '../record/seating';
import type { Entry, Holder, Member } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { cleanName, isAdmissibleName, lookAlike } from '../wire/text';

export type Roster = Pick<RoomRecord, 'members' | 'removed' | 'left'>;

export const rosterOf = ({ members, removed, left }: Roster): Roster => ({ members, removed, left });

/** A holder for an empty seat. Its private keys are thrown away. */
export function nobody(): Holder {
  const seed = randomBytes(32);
  return { key: signerFrom(seed).key, box: boxFrom(seed).key, name: '' };
}

const highestRank = (members: readonly Member[]) => Math.max(0, ...members.map(({ nameRank = 0 }) => nameRank));

/**
 * A newcomer takes the highest name rank. Ties go by the roster's order, so it is numbered after everyone with a
 * similar name.
 */
function withMember({ members, removed, left }: Roster, member: Member): Roster {
  return {
    members: [...members, { ...member, nameRank: highestRank(members) || undefined }],
    removed: removed.filter((key) => key !== member.key),
    left: left.filter(({ key }) => key !== member.key),
  };
}

/** What a join asks for. A dealer never plays. */
const askedIn = ({ name, plays, order, dealer, master, portrait, about }: Entry<'join'>) => ({
  name: cleanName(name),
  plays: plays && !dealer,
  order,
  dealer,
  master: dealer ? undefined : master,
  portrait,
  about,
});

export const withNewcomer = (roster: Roster, join: Entry<'join'>): Roster =>
  withMember(roster, { key: join.signer, box: join.box, ...askedIn(join) });

/** The roster once a member has gone, other than by removal. */
export function without(roster: Roster, member: Member, order = member.order): Roster {
  const { key, name, lodging } = member;
  return {
    ...roster,
    members: roster.members.filter((one) => one.key !== key),
    left: lodging ? roster.left : [...roster.left, { key, name, order }].slice(-LIMITS.members),
  };
}

export function withChange(roster: Roster, member: Member, change: Pick<Member, 'name'> & Partial<Member>): Roster {
  const nameRank = lookAlike(member.name, change.name) ? member.nameRank : highestRank(roster.members) + 1;
  return { ...roster, members: roster.members.map((one) => (one === member ? { ...one, ...change, nameRank } : one)) };
}

function afterJoinRequest({ ledger: { record }, games }: Device, roster: Roster, join: Entry<'join'>): Roster {
  // One place is always reserved for the host.
  const guests = roster.members.filter(({ key }) => key !== record.host.key);
  if (guests.length < LIMITS.members - 1) return withNewcomer(roster, join);
  const lobby = record.rounds.at(-1)?.lobby;
  const watcher = join.plays && watcherToDisplace(record, roster.members, lobby && findGame(games, lobby));
  return watcher ? withNewcomer(without(roster, watcher), join) : roster;
}

/**
 * The roster after every unanswered join: leavers go, changes of name or of `plays` apply, and newcomers enter while
 * there is room.
 */
export function rosterAfterJoins(device: Device): Roster {
  const { record, host } = device.ledger;
  return unansweredJoins(device.ledger).reduce((roster, join) => {
    const member = roster.members.find(({ key }) => key === join.signer);
    const isLeading = isInCharge(record, join.signer);
    // A leave by the host or the organiser is ignored until they have handed that on.
    if (isLeave(join)) return member && !isLeading ? without(roster, member, join.order) : roster;
    if (!isAdmissibleName(join.name)) return roster;
    // While they are in charge, a dealer can't become a player, nor a person a dealer.
    if (member) return withChange(roster, member, askedIn(isLeading ? { ...join, dealer: member.dealer } : join));
    if (join.signer === host) return withNewcomer(roster, join);
    return isJoinRequest(record, join) ? afterJoinRequest(device, roster, join) : roster;
  }, rosterOf(record));
}

/** A new host lacks the keys of the previous host's local players, so it replaces each with one of its own. */
export const adoptLocalPlayers = (device: Device, roster: Roster): Roster => ({
  ...roster,
  members: roster.members.map((member) =>
    member.lodging && isOrphaned(member, device.signer.key)
      ? { ...member, ...newLocalPlayer(device, member.name, member.lodging), plays: member.plays }
      : member,
  ),
});

/** The roster with new local players at the end. */
export function withLocalPlayers(device: Device, roster: Roster, names: readonly string[], bot: boolean): Roster {
  // Numbers come from the chain's length, which only grows, so none is given twice.
  const { archivedEntries, chain } = device.ledger.record;
  const first = (archivedEntries + chain.size) * LIMITS.members;
  const localPlayers = names.map((name, i) => newLocalPlayer(device, validName(name), { number: first + i, bot }));
  if (roster.members.length + names.length > LIMITS.members) throw new RoomError('room-full');
  return localPlayers.reduce(withMember, roster);
}
