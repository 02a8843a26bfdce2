// The platform on which tests open a room. By default nothing is stored, nothing is sent, and no timer fires.
import { allModules } from '../../src/client/modules/all';
import { roomToJoin } from '../../src/client/founding';
import { memoryStorage } from '../../src/client/platforms/memory-storage';
import { DEFAULT_NETWORK } from '../../src/room/wire/network';
import { localSync } from '../../src/sync/local';

const neverFires = () => () => undefined;

/** A clock whose timers never fire, for a test that calls `session.tick` itself. */
export const manualClock = (now, steady = now) => ({ now, steady, after: neverFires, every: neverFires });

/** `store` and `sync` replace some methods of the room's store and of its transport. */
export function testPlatform({ store = {}, sync = {}, ...rest }) {
  const storage = memoryStorage();
  return {
    storage: { ...storage, claim: async (fresh) => ({ ...(await storage.claim(fresh)), ...store }) },
    connect: async () => ({ ...localSync(), ...sync }),
    modules: allModules,
    report(error) {
      throw error;
    },
    ...rest,
  };
}

/** What a device has saved of a room. `host` is the founder's key, and `secrets` begins with the one last used. */
export function savedRoom({ host, seed, secrets: [secret, ...formerSecrets], hostPin, network, ...rest }) {
  const invitation = { host, secret, pin: hostPin, network: network ?? DEFAULT_NETWORK };
  return { ...roomToJoin(invitation, seed), formerSecrets, ...rest };
}
