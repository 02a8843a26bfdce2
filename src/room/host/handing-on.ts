/** The host's commands that change who is in charge: the host itself, or a dealer's organiser. */
import { RoomError } from '../device/device';
import { secretOf } from '../device/game-secret';
import { isCutOffBy, organiserOf } from '../record/dealers';
import { finalResult } from '../record/record';
import { isSharer, mayTakeSeat } from '../record/seating';
import { electorsOf, standingOffers } from '../record/succession';
import type { Member } from '../wire/entry';
import { sealSecret } from '../wire/secrets';
import type { HostContext } from './context';

function memberWithDevice({ device }: HostContext, key: string): Member {
  const member = device.ledger.record.members.find((one) => one.key === key && !one.lodging);
  if (!member) throw new RoomError('no-such-member');
  return member;
}

export function offeringDealer(context: HostContext, key: string): Member {
  const member = memberWithDevice(context, key);
  if (!member.dealer || key === context.device.ledger.host) throw new RoomError('no-such-member');
  return member;
}

/** Who is to direct this dealer. Throws if it can't host. */
function organiserFor(context: HostContext, dealer: Member): string {
  const { round, device } = context;
  // An older app would hang at the dealer's first answer.
  if (device.ledger.format === 1) throw new RoomError('old-room');
  if (isCutOffBy(device.ledger.record.network, dealer)) throw new RoomError('needs-mailbox');
  if (device.ledger.record.members.some(isSharer)) throw new RoomError('dealer-and-sharers');
  const hasPlayed = round?.table && !finalResult(round) && !mayTakeSeat(round, -1, dealer.key);
  if (hasPlayed) throw new RoomError('has-a-seat');
  return memberWithDevice(context, organiserOf(device.ledger.record)).key;
}

export async function resign(context: HostContext, key: string, chosen?: string): Promise<void> {
  const { round, device } = context;
  const { ledger, box } = device;
  const member = memberWithDevice(context, key);
  if (!round) throw new RoomError('no-such-member');
  // With no offer, hosting goes to the browser in which they joined. They can move it to another of theirs with a tap.
  const install = chosen ?? standingOffers(ledger, key).at(-1)?.install ?? '';
  const number = round.lobby.round;
  await context.append({
    kind: 'succession',
    round: number,
    host: { key, install },
    endorsements: [],
    secret: round.table && sealSecret(box, member.box, number, secretOf(device, round)),
    term: ledger.record.term + 1,
    electors: electorsOf(round),
    organiser: member.dealer && organiserFor(context, member),
  });
}

export async function appoint(context: HostContext, key: string): Promise<void> {
  const { organiser, rounds } = context.device.ledger.record;
  if (!organiser) throw new RoomError('overtaken');
  if (memberWithDevice(context, key).dealer) throw new RoomError('no-such-member');
  if (key !== organiser.key) await context.append({ kind: 'organiser', round: rounds.length - 1, key });
}
