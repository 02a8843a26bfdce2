/** Who is in the room, and who holds which seat. */
import type { Seat } from '../../engine/core';
import { findGame, RoomError } from '../device';
import { knocks } from '../joins';
import { LIMITS } from '../limits';
import { isSameLodger, isStranded } from '../lodgers/identity';
import { openPhase, type PhaseRecord, type RoundRecord } from '../record';
import { accessOf, renewSecret } from '../renewal';
import { isGone, mayTakeSeat, watcherToDisplace } from '../seating';
import { talkIn } from '../talk';
import type { Member, Renewal } from '../wire/entry';
import type { Office } from './office';
import { giveLastReceipts } from './phases';
import { draftHandover } from './result';
import { nobody, rosterOf, soundName, withChange, withLodgers, withNewcomer, without, type Roster } from './roster';

export function enrol(office: Office, roster: Roster, renewal?: Renewal): Promise<true> {
  const { members, removed, left } = roster;
  const round = office.device.ledger.record.rounds.length - 1;
  return office.append({ kind: 'roster', round, members, removed, left: left.length > 0 ? left : undefined, renewal });
}

/** Adds bots, or people who share this device. In a full room, watchers make way for those who get a seat. */
export async function lodge(office: Office, names: readonly string[], bot: boolean): Promise<void> {
  const { device, round } = office;
  const { record } = device.ledger;
  let roster = rosterOf(record);
  while (roster.members.length + names.length > LIMITS.members) {
    const watcher = watcherToDisplace(record, roster.members, round && findGame(device.games, round.lobby));
    if (!watcher) break;
    roster = without(roster, watcher);
  }
  await enrol(office, withLodgers(device, roster, names, bot));
}

export async function renameLodger(office: Office, key: string, name: string): Promise<void> {
  const roster = rosterOf(office.device.ledger.record);
  const lodger = roster.members.find((member) => member.key === key && member.lodging);
  if (!lodger) throw new RoomError('no-such-member');
  await enrol(office, withChange(roster, lodger, { name: soundName(name) }));
}

/** Someone who has left still has the link, so they can be removed too. */
export async function remove(office: Office, keys: string[]): Promise<void> {
  const { device, round } = office;
  const { record, host } = device.ledger;
  const named = record.members.filter(({ key }) => key !== host && keys.includes(key));
  const former = record.left.filter(({ key }) => keys.includes(key));
  if (named.length + former.length === 0) return;
  const isPlaying = ({ key }: Member) => round?.secret === null && round.holders.some((holder) => holder.key === key);
  if (named.some((member) => member.lodging && isPlaying(member))) throw new RoomError('has-a-seat');

  const members = record.members.filter((member) => !named.includes(member));
  // A lodger never had the link.
  const leaving = [...named.filter(({ lodging }) => !lodging), ...former].map(({ key }) => key);
  const number = record.rounds.length - 1;
  const renewal = leaving.length > 0 ? renewSecret(device.box, accessOf(device).secret, members, number) : undefined;
  const left = record.left.filter((one) => !former.includes(one));
  await enrol(office, { members, removed: [...record.removed, ...leaving], left }, renewal);
}

/** The roster with a free place for a seat's next holder. In a full room its last holder makes way, or else a watcher. */
function withPlaceFor(office: Office, seat: Seat): Roster {
  const { record, host } = office.device.ledger;
  const holders = office.round?.holders ?? [];
  const guests = record.members.filter(({ key }) => key !== host);
  const leaver =
    guests.find(({ key }) => key === holders[seat]?.key) ??
    guests.findLast((guest) => !holders.some(({ key }) => key === guest.key));
  return leaver && guests.length >= LIMITS.members - 1 ? without(rosterOf(record), leaver) : rosterOf(record);
}

/** `key` is a watcher's, or that of someone who is waiting at the door of a full room. */
export async function handSeat(office: Office, seat: Seat, key: string): Promise<void> {
  const { ledger } = office.device;
  const [referee, phase] = [office.referee, openPhase(office.round)];
  if (!referee || !phase) throw new RoomError('phase-over');
  if (!referee.round.holders[seat]) throw new RoomError('no-such-member');
  if (!mayTakeSeat(referee.round, seat, key)) throw new RoomError('has-a-seat');
  const knock = knocks(ledger).find(({ signer }) => signer === key);
  if (knock) await enrol(office, withNewcomer(withPlaceFor(office, seat), knock));
  const member = ledger.record.members.find((one) => one.key === key);
  if (!member) throw new RoomError('no-such-member');
  // What the old device declared before this moment still counts.
  await giveLastReceipts(office, phase);
  const former = referee.round.holders[seat]?.key;
  const { plays, order, ...to } = member;
  await office.append(draftHandover(referee, phase, seat, to, talkIn(ledger, phase)));
  // A rematch must not wait for the lost phone, and a bot that has given up its seat is done.
  const members = ledger.record.members
    .filter((one) => one.key !== former || !one.lodging)
    .map((one) => ({ ...one, plays: one.key === key || (one.plays && one.key !== former) }));
  await enrol(office, { ...rosterOf(ledger.record), members });
}

export async function handSeatToBot(office: Office, seat: Seat, name: string): Promise<void> {
  if (!openPhase(office.round)) throw new RoomError('phase-over');
  if (!office.round?.holders[seat]) throw new RoomError('no-such-member');
  const roster = withLodgers(office.device, withPlaceFor(office, seat), [name], true);
  await enrol(office, roster);
  await handSeat(office, seat, roster.members.at(-1)?.key ?? '');
}

/** Empties the seat of a player who left or was removed. It stays in the game, silent, until it is handed to someone. */
export async function vacate(office: Office, { holders }: RoundRecord, phase: PhaseRecord): Promise<boolean> {
  const { ledger } = office.device;
  const seat = holders.findIndex((holder) => isGone(ledger.record, holder));
  if (seat < 0 || !office.referee) return false;
  // What a leaver declared on the way out still counts.
  if (ledger.record.left.some(({ key }) => key === holders[seat]?.key)) await giveLastReceipts(office, phase);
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
