import { randomBytes } from '../../crypto/bytes';
import { boxFrom, signerFrom } from '../../crypto/keys';
import { RoomError, type Device } from '../device';
import type { Ledger } from '../ledger';
import { LIMITS } from '../limits';
import { isStranded, newLodger } from '../lodgers/identity';
import { fitsDoor } from '../renewal';
import { inOrder } from '../talk';
import { cleanLine, nameProblem } from '../text';
import type { Holder, Member } from '../wire/entry';

/** A holder whose keys no device keeps. */
export function nobody(): Holder {
  const seed = randomBytes(32);
  return { key: signerFrom(seed).key, box: boxFrom(seed).key, name: '' };
}

/** No member has an empty name. */
export const isNobody = (holder: Holder | undefined) => holder?.name === '';

/** The members once every join held is taken in: newcomers while there is room, and changes of name or part. */
export function membersAfterJoins(ledger: Ledger): Member[] {
  const { members, removed } = ledger.record;
  const byKey = new Map(members.map((member) => [member.key, member]));
  const latest = new Map(inOrder(ledger.find('join')).map((join) => [join.signer, join]));
  for (const [key, join] of latest) {
    const known = byKey.get(key);
    // The host's own place is kept for it.
    const guests = byKey.size - Number(byKey.has(ledger.host));
    const fits = known || key === ledger.host || (guests < LIMITS.members - 1 && fitsDoor(ledger.record, join));
    if (!fits || removed.includes(key) || join.order <= (known?.order ?? -1)) continue;
    const name = cleanLine(join.name);
    if (!nameProblem(name)) {
      byKey.set(key, { key, box: known?.box ?? join.box, name, plays: join.plays, order: join.order });
    }
  }
  return [...byKey.values()];
}

/** A new host can't play the last one's bots, so it puts its own in their places. */
export const rehoused = (device: Device, members: readonly Member[]): Member[] =>
  members.map((member) =>
    member.lodging && isStranded(member, device.signer.key)
      ? { ...newLodger(device, member.name, member.lodging), plays: member.plays }
      : member,
  );

/** The members with new lodgers at the end. */
export function withLodgers(device: Device, names: readonly string[], bot: boolean): Member[] {
  const { members, chain } = device.ledger.record;
  const lines = names.map(cleanLine);
  const problem = lines.map(nameProblem).find((one) => one !== null);
  if (problem) throw new RoomError(problem);
  if (members.length + names.length > LIMITS.members) throw new RoomError('room-full');
  // The chain only grows, so no number is given twice.
  const first = chain.size * LIMITS.members;
  return [...members, ...lines.map((name, i) => newLodger(device, name, { number: first + i, bot }))];
}

export const hasOwnDevice = (holder: Holder | undefined) => !holder?.lodging && !isNobody(holder);
