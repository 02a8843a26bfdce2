/** The keys of local players: members who play on the host's device, as bots or as people who share one phone. */
import { randomBytes } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { boxFrom, signerFrom } from '../../crypto/keys';
import type { LocalPlayerInfo, Member } from '../wire/entry';
import type { Device } from './device';

/** A `Device` that has keys of its own, and shares everything else with the host's. */
function withSeed(host: Device, seed: Uint8Array): Device {
  // The host's clock is checked already.
  return { ...host, siteTime: undefined, seed, install: '', signer: signerFrom(seed), box: boxFrom(seed) };
}

export const localPlayerDevice = (host: Device, { number }: Pick<LocalPlayerInfo, 'number'>): Device =>
  withSeed(host, derive(host.seed, 'lodger', number));

/** Nothing is sealed to its keys, so it can show no secret. */
export const onlookerDevice = (host: Device): Device => withSeed(host, randomBytes(32));

export function newLocalPlayer(host: Device, name: string, { number, bot }: Omit<LocalPlayerInfo, 'host'>): Member {
  const { signer, box } = localPlayerDevice(host, { number });
  const lodging = { host: host.signer.key, number, bot };
  return { key: signer.key, box: box.key, name, lodging, plays: true, order: 0 };
}
