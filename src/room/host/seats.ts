/** The host's commands that change who is in the room, and who holds which seat. */
import type { Seat } from '../../engine/core';
import { accessOf } from '../device/access';
import { findGame, RoomError } from '../device/device';
import { validName } from '../device/valid-name';
import { joinRequests } from '../record/joins';
import { rotateSecret } from '../record/key-rotation';
import { isInCharge, openPhase, type PhaseRecord, type RoundRecord } from '../record/record';
import { isBot, isGone, isOrphaned, isSameLocalPlayer, mayTakeSeat, watcherToDisplace } from '../record/seating';
import { talkIn } from '../record/talk';
import type { Entry, Member } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import type { HostContext } from './context';
import { giveLastReceipts } from './phases';
import { draftHandover } from './result';
import { nobody, rosterOf, withChange, withLocalPlayers, withNewcomer, without, type Roster } from './roster';

type RosterExtras = Pick<Entry<'roster'>, 'renewal' | 'call'>;

export function appendRoster(context: HostContext, roster: Roster, extras?: RosterExtras): Promise<true> {
  const { members, removed, left } = roster;
  const round = context.device.ledger.record.rounds.length - 1;
  return context.append({
    kind: 'roster',
    round,
    members,
    removed,
    left: left.length > 0 ? left : undefined,
    ...extras,
  });
}

/** Adds bots, or people who share this device. In a full room, watchers make way for those who get a seat. */
export async function addLocalPlayers(context: HostContext, names: readonly string[], bot: boolean): Promise<void> {
  const { device, round } = context;
  const { record } = device.ledger;
  // An older app would neither time a sharer's clone nor, as the next host, let a sharer play.
  if (!bot && !device.isAlone && device.ledger.format === 1) throw new RoomError('old-format');
  let roster = rosterOf(record);
  while (roster.members.length + names.length > LIMITS.members) {
    const watcher = watcherToDisplace(record, roster.members, round && findGame(device.games, round.lobby));
    if (!watcher) break;
    roster = without(roster, watcher);
  }
  await appendRoster(context, withLocalPlayers(device, roster, names, bot));
}

export async function renameLocalPlayer(context: HostContext, key: string, name: string): Promise<void> {
  const roster = rosterOf(context.device.ledger.record);
  const localPlayer = roster.members.find((member) => member.key === key && member.lodging);
  if (!localPlayer) throw new RoomError('no-such-member');
  await appendRoster(context, withChange(roster, localPlayer, { name: validName(name) }));
}

/**
 * Removes members and rotates the room's secret. Someone who has left still has the link, so they can be removed too.
 */
export async function remove(context: HostContext, keys: string[]): Promise<void> {
  const { device, round } = context;
  const { record } = device.ledger;
  const named = record.members.filter(({ key }) => !isInCharge(record, key) && keys.includes(key));
  const former = record.left.filter(({ key }) => keys.includes(key));
  if (named.length + former.length === 0) return;
  const isPlaying = ({ key }: Member) => round?.secret === null && round.holders.some((holder) => holder.key === key);
  if (named.some((member) => isBot(member) && isPlaying(member))) throw new RoomError('has-a-seat');

  const members = record.members.filter((member) => !named.includes(member));
  // A local player never had the link, so removing one needs no new secret.
  const leaving = [...named.filter(({ lodging }) => !lodging), ...former].map(({ key }) => key);
  const number = record.rounds.length - 1;
  const renewal = leaving.length > 0 ? rotateSecret(device.box, accessOf(device).secret, members, number) : undefined;
  const left = record.left.filter((one) => !former.includes(one));
  await appendRoster(context, { members, removed: [...record.removed, ...leaving], left }, { renewal });
}

/** The roster with a free place for a seat's next holder. In a full room its last holder makes way, or else a watcher. */
function withPlaceFor(context: HostContext, seat: Seat): Roster {
  const { record, host } = context.device.ledger;
  const holders = context.round?.holders ?? [];
  const guests = record.members.filter(({ key }) => key !== host);
  const others = guests.filter(({ key }) => !isInCharge(record, key));
  const leaver =
    others.find(({ key }) => key === holders[seat]?.key) ??
    others.findLast((guest) => !holders.some(({ key }) => key === guest.key));
  return leaver && guests.length >= LIMITS.members - 1 ? without(rosterOf(record), leaver) : rosterOf(record);
}

/** `key` is a watcher's, or that of someone who is waiting to join a full room. */
export async function handSeat(context: HostContext, seat: Seat, key: string): Promise<void> {
  const { ledger } = context.device;
  const [referee, phase] = [context.referee, openPhase(context.round)];
  if (!referee || !phase) throw new RoomError('phase-over');
  if (!referee.round.holders[seat]) throw new RoomError('no-such-member');
  if (referee.table.master?.key === key) throw new RoomError('is-master');
  if (!mayTakeSeat(referee.round, seat, key)) throw new RoomError('has-a-seat');
  const request = joinRequests(ledger).find(({ signer }) => signer === key);
  if (request) await appendRoster(context, withNewcomer(withPlaceFor(context, seat), request));
  const member = ledger.record.members.find((one) => one.key === key);
  if (!member || member.dealer) throw new RoomError('no-such-member');
  // What the old device declared before this moment still counts.
  await giveLastReceipts(context, phase);
  const former = referee.round.holders[seat]?.key;
  const { plays, order, ...to } = member;
  await context.append(draftHandover(referee, phase, seat, to, talkIn(ledger, phase)));
  // The former holder stops playing, so that a rematch doesn't wait for a lost phone. A former local player is dropped.
  const members = ledger.record.members
    .filter((one) => one.key !== former || !one.lodging)
    .map((one) => ({ ...one, plays: one.key === key || (one.plays && one.key !== former) }));
  await appendRoster(context, { ...rosterOf(ledger.record), members });
}

export async function handSeatToBot(context: HostContext, seat: Seat, name: string): Promise<void> {
  if (!openPhase(context.round)) throw new RoomError('phase-over');
  if (!context.round?.holders[seat]) throw new RoomError('no-such-member');
  const roster = withLocalPlayers(context.device, withPlaceFor(context, seat), [name], true);
  await appendRoster(context, roster);
  await handSeat(context, seat, roster.members.at(-1)?.key ?? '');
}

/** Empties the seat of a player who left or was removed. It stays in the game, silent, until it is handed to someone. */
export async function vacate(context: HostContext, { holders }: RoundRecord, phase: PhaseRecord): Promise<boolean> {
  const { ledger } = context.device;
  const seat = holders.findIndex((holder) => isGone(ledger.record, holder));
  if (seat < 0 || !context.referee) return false;
  // What a leaver declared on the way out still counts.
  if (ledger.record.left.some(({ key }) => key === holders[seat]?.key)) await giveLastReceipts(context, phase);
  return context.append(draftHandover(context.referee, phase, seat, nobody(), talkIn(ledger, phase)));
}

/**
 * Hands one seat of an earlier host's local player to its replacement on this device. Returns whether there was one.
 */
export async function reseatOrphaned(context: HostContext, { holders }: RoundRecord): Promise<boolean> {
  const { ledger, signer } = context.device;
  for (const [seat, holder] of holders.entries()) {
    const replacement =
      isOrphaned(holder, signer.key) && ledger.record.members.find((member) => isSameLocalPlayer(holder, member));
    if (!replacement) continue;
    await handSeat(context, seat, replacement.key);
    return true;
  }
  return false;
}
