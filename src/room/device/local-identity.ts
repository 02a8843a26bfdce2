/** The keys of local players: members who play on the host's device, as bots or as people who share one phone. */
import { derive } from '../../crypto/derive';
import { boxFrom, signerFrom } from '../../crypto/keys';
import type { LocalPlayerInfo, Member } from '../wire/entry';
import type { Device } from './device';

/**
 * A local player's `Device` has its own keys, derived from the host's seed, and shares everything else with the host's.
 */
export function localPlayerDevice(host: Device, { number }: Pick<LocalPlayerInfo, 'number'>): Device {
  const seed = derive(host.seed, 'lodger', number);
  // The host's clock is checked already.
  return { ...host, siteTime: undefined, seed, install: '', signer: signerFrom(seed), box: boxFrom(seed) };
}

export function newLocalPlayer(host: Device, name: string, { number, bot }: Omit<LocalPlayerInfo, 'host'>): Member {
  const { signer, box } = localPlayerDevice(host, { number });
  const lodging = { host: host.signer.key, number, bot };
  return { key: signer.key, box: box.key, name, lodging, plays: true, order: 0 };
}
