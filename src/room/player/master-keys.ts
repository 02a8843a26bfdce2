/** The keys of a game master, who is given the game's secret at the deal, and of a thread with them. */
import { commitment, derive } from '../../crypto/derive';
import type { Box } from '../../crypto/keys';
import { findGame, type Device } from '../device/device';
import { gameKeys } from '../host/game-keys';
import { Referee } from '../host/referee';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { isPerson } from '../record/seating';
import { openSecret } from '../wire/secrets';
import type { ChannelKey } from './note-reader';

/** It comes from the two members' own boxes, so neither the host nor the game's revealed secret opens a thread. */
export const threadKey = (own: Box, other: string) => derive(own.sharedWith(other), 'thread');

/** A referee of the game master's own. Null on any other device, and if the deal holds no true secret for them. */
export function mastersReferee({ signer, box, games }: Device, round: RoundRecord): Referee | null {
  const { table } = round;
  const sealed = round.phases[0]?.result.forMaster;
  if (table?.master?.key !== signer.key || !sealed) return null;
  const [game, secret] = [findGame(games, table), openSecret(box, table.round, sealed)];
  if (!game || !secret || commitment(secret) !== table.commitment) return null;
  return new Referee(round, table, game, gameKeys(secret));
}

/** Every faction's channel, the dead's, and a thread with each person at the table. */
export function mastersChannels(device: Device, referee: Referee, phase: PhaseRecord, epoch: number): ChannelKey[] {
  const { game, keys } = referee;
  const { state } = referee.opening(phase);
  const index = phase.result.phase;
  const holders = phase.epochs[epoch]?.holders ?? [];
  const factions = new Set(holders.flatMap((_, seat) => game.faction(state, seat) ?? []));
  const threads = holders.flatMap((holder, seat): ChannelKey[] => {
    if (!isPerson(holder)) return [];
    const thread = { seat, master: device.signer.key };
    return [{ channel: 'master', readers: threadKey(device.box, holder.box), thread }];
  });
  return [
    ...[...factions].map((name): ChannelKey => ({ channel: 'notes', readers: keys.factionKey(index, epoch, name) })),
    { channel: 'dead', readers: keys.deadKey(index, epoch) },
    ...threads,
  ];
}
