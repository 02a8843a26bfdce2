/** A local player is a member who lives on the host's device: a bot, or one of several people sharing a phone. */
import { derive } from '../../crypto/derive';
import { boxFrom, signerFrom } from '../../crypto/keys';
import type { Device } from './device';
import type { Holder, Lodging, Member } from '../wire/entry';

export const isBot = ({ lodging }: Holder) => lodging?.bot === true;

/** Its keys came from an earlier host's seed, so nobody can play it now. */
export const isStranded = ({ lodging }: Holder, host: string) => lodging !== undefined && lodging.host !== host;

/** Whether one local player is the other, on a later host's device. */
export const isSameLocalPlayer = (one: Holder | undefined, other: Holder) =>
  other.lodging !== undefined && other.lodging.number === one?.lodging?.number;

/** A local player has keys of its own, and shares the rest of the host's device. */
export function localPlayerDevice(host: Device, { number }: Pick<Lodging, 'number'>): Device {
  const seed = derive(host.seed, 'lodger', number);
  return { ...host, seed, install: '', signer: signerFrom(seed), box: boxFrom(seed) };
}

export function newLocalPlayer(host: Device, name: string, { number, bot }: Omit<Lodging, 'host'>): Member {
  const { signer, box } = localPlayerDevice(host, { number });
  const lodging = { host: host.signer.key, number, bot };
  return { key: signer.key, box: box.key, name, lodging, plays: true, order: 0 };
}
