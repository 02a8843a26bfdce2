/** Who gets a seat, what kind of player holds it, and whom the deal is waiting for. */
import { fromBase64Url } from '../../crypto/bytes';
import { commitment } from '../../crypto/derive';
import type { Game, Seat } from '../../engine/core';
import type { Entry, Holder, Lobby, Member } from '../wire/entry';
import type { LedgerQueries } from './queries';
import { finalResult, isInCharge, type RoomRecord, type RoundRecord } from './record';

export const isBot = ({ lodging }: Holder) => lodging?.bot === true;

/**
 * Whether this is a local player of an earlier host. Its keys came from that host's seed, so nobody can play it now.
 */
export const isOrphaned = ({ lodging }: Holder, host: string) => lodging !== undefined && lodging.host !== host;

/** Whether two holders are the same local player. Its keys change with the host, but its number doesn't. */
export const isSameLocalPlayer = (one: Holder | undefined, other: Holder) =>
  other.lodging !== undefined && other.lodging.number === one?.lodging?.number;

/** Seats go to those who want to play, in the order in which they joined. A bot gives way to a person. */
export function seated(members: readonly Member[], game: Game): Member[] {
  const willing = members.filter((member) => member.plays);
  const chosen = willing.toSorted((a, b) => Number(isBot(a)) - Number(isBot(b))).slice(0, game.players.max);
  return willing.filter((member) => chosen.includes(member));
}

/** A seat that nobody plays has a holder with an empty name, which no member has. */
export const isNobody = (holder: Holder | undefined) => holder?.name === '';

export const hasOwnDevice = (holder: Holder | undefined) => !holder?.lodging && !isNobody(holder);

/** Whether a seat's holder plays on a device that is not the host's. */
export const isGuest = ({ host }: Pick<RoomRecord, 'host'>, holder: Holder | undefined) =>
  hasOwnDevice(holder) && holder?.key !== host.key;

/** Whether this is a person with no phone of their own, who plays on the host's. */
export const isSharer = (holder: Holder | undefined) => holder?.lodging?.bot === false;

/** Whether a person plays a seat, on whichever phone. */
export const isPerson = (holder: Holder | undefined) => hasOwnDevice(holder) || isSharer(holder);

/** Whether this is a game on one phone alone, which goes round the table. Nobody then uses Ready. */
export const isOnePhone = ({ isAlone }: { isAlone?: boolean | undefined }, { holders }: RoundRecord) =>
  isAlone === true && holders.some(isSharer);

/** Whether a seat's holder has left the room, or was removed from it. */
export const isGone = ({ members }: Pick<RoomRecord, 'members'>, holder: Holder) =>
  isPerson(holder) && !members.some((member) => member.key === holder.key || isSameLocalPlayer(holder, member));

/** Between games, the watcher who has to give up their place in a full room when someone wants a free seat. */
export function watcherToDisplace(record: RoomRecord, members: readonly Member[], game: Game | undefined) {
  const round = record.rounds.at(-1);
  if (!game || (round?.table && !finalResult(round)) || seated(members, game).length >= game.players.max)
    return undefined;
  return members.findLast(({ key, plays }) => !plays && !isInCharge(record, key));
}

/** A member may not take a seat if they know another's secrets: they have held it, or are the game master. */
export const mayTakeSeat = (round: RoundRecord, seat: Seat, key: string) =>
  round.holders[seat]?.key !== key &&
  round.table?.master?.key !== key &&
  !round.table?.seats.some((first, other) => other !== seat && first.key === key) &&
  !round.handovers.some((handover) => handover.seat !== seat && handover.to.key === key);

/** Why the game can't start, if anything: too few players, or a problem that the engine finds with the setup. */
export const startProblem = (game: Game, setup: unknown, players: number) =>
  players < game.players.min ? 'too-few' : game.setupProblem(setup, players);

/** A member's commitment to their nonce for this lobby's game, if it has come. */
export const commitmentOf = (ledger: LedgerQueries, lobby: Lobby, member: string): string | null =>
  ledger.find('commit', lobby.round).find(({ signer, against }) => signer === member && against === lobby.commitment)
    ?.commitment ?? null;

/** For each seat, the entry that reveals its committed nonce for this table, if it has come. */
export const noncesFor = (ledger: LedgerQueries, table: Entry<'table'>) =>
  table.seats.map((seat) =>
    ledger
      .find('nonce', table.round)
      .find(
        (entry) =>
          entry.signer === seat.key &&
          entry.table === table.id &&
          commitment(fromBase64Url(entry.nonce)) === seat.commitment,
      ),
  );

/** The keys of the members whose commitment or nonce the deal is still waiting for. */
export function awaitedForDeal(ledger: LedgerQueries, game: Game): string[] {
  const round = ledger.record.rounds.at(-1);
  if (!round) return [];
  const { lobby, table } = round;
  if (!table) {
    return seated(ledger.record.members, game).flatMap(({ key }) => (commitmentOf(ledger, lobby, key) ? [] : key));
  }
  const nonces = noncesFor(ledger, table);
  return table.seats.flatMap((seat, i) =>
    seat.commitment && !nonces[i] && !isGone(ledger.record, seat) ? seat.key : [],
  );
}
