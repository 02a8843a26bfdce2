/** Who is in the room, and who holds which seat. */
import type { Seat } from '../../engine/core';
import { RoomError } from '../device';
import { isSameLodger, isStranded } from '../lodgers/identity';
import { openPhase, type PhaseRecord, type RoundRecord } from '../record';
import { accessOf, renewSecret } from '../renewal';
import { mayTakeSeat } from '../seating';
import { talkIn } from '../talk';
import type { Member } from '../wire/entry';
import type { Office } from './office';
import { giveLastReceipts } from './phases';
import { draftHandover } from './result';
import { nobody, withLodgers } from './roster';

export function enrol(office: Office, members: Member[]): Promise<true> {
  const { rounds, removed } = office.device.ledger.record;
  return office.append({ kind: 'roster', round: rounds.length - 1, members, removed });
}

export async function remove(office: Office, keys: string[]): Promise<void> {
  const { device, round } = office;
  const { record, host } = device.ledger;
  const named = record.members.filter(({ key }) => key !== host && keys.includes(key));
  if (named.length === 0) return;
  const isPlaying = ({ key }: Member) => round?.secret === null && round.holders.some((holder) => holder.key === key);
  if (named.some((member) => member.lodging && isPlaying(member))) throw new RoomError('has-a-seat');

  const members = record.members.filter((member) => !named.includes(member));
  // A lodger never had the link.
  const leaving = named.flatMap(({ key, lodging }) => (lodging ? [] : key));
  const number = record.rounds.length - 1;
  const renewal = leaving.length > 0 ? renewSecret(device.box, accessOf(device).secret, members, number) : undefined;
  await office.append({ kind: 'roster', round: number, members, removed: [...record.removed, ...leaving], renewal });
}

export async function handSeat(office: Office, seat: Seat, key: string): Promise<void> {
  const { ledger } = office.device;
  const [referee, phase] = [office.referee, openPhase(office.round)];
  const member = ledger.record.members.find((one) => one.key === key);
  if (!referee || !phase) throw new RoomError('phase-over');
  if (!member || !referee.round.holders[seat]) throw new RoomError('no-such-member');
  if (!mayTakeSeat(referee.round, seat, key)) throw new RoomError('has-a-seat');
  // What the old device declared before this moment still counts.
  await giveLastReceipts(office, phase);
  const former = referee.round.holders[seat]?.key;
  const { plays, order, ...to } = member;
  await office.append(draftHandover(referee, phase, seat, to, talkIn(ledger, phase)));
  // A rematch must not wait for the lost phone, and a bot that has given up its seat is done.
  const members = ledger.record.members
    .filter((one) => one.key !== former || !one.lodging)
    .map((one) => ({ ...one, plays: one.key === key || (one.plays && one.key !== former) }));
  await enrol(office, members);
}

export async function handSeatToBot(office: Office, seat: Seat, name: string): Promise<void> {
  if (!openPhase(office.round)) throw new RoomError('phase-over');
  if (!office.round?.holders[seat]) throw new RoomError('no-such-member');
  const members = withLodgers(office.device, [name], true);
  await enrol(office, members);
  await handSeat(office, seat, members.at(-1)?.key ?? '');
}

/** Takes a removed player's seat from them. It stays in the game, silent, until it is handed to someone. */
export async function vacate(office: Office, { holders }: RoundRecord, phase: PhaseRecord): Promise<boolean> {
  const { ledger } = office.device;
  const seat = holders.findIndex(({ key }) => ledger.record.removed.includes(key));
  if (seat < 0 || !office.referee) return false;
  return office.append(draftHandover(office.referee, phase, seat, nobody(), talkIn(ledger, phase)));
}

/** Hands one seat of an earlier host's bot to the bot that has taken its place. */
export async function reseatStranded(office: Office, { holders }: RoundRecord): Promise<boolean> {
  const { ledger, signer } = office.device;
  for (const [seat, holder] of holders.entries()) {
    const heir = isStranded(holder, signer.key) && ledger.record.members.find((member) => isSameLodger(holder, member));
    if (!heir) continue;
    await handSeat(office, seat, heir.key);
    return true;
  }
  return false;
}
