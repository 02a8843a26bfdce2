import { toText } from '../../crypto/bytes';
import type { Secrets } from '../../room/device';
import { fragmentOf, readLink, type Link } from '../../room/link';
import type { Vault } from '../../sync/vault';

const isSame = (a: Uint8Array, b: Uint8Array) => toText(a) === toText(b);

/** The link in the address bar, if it leads to this room. It may be older or newer than the saved one. */
export function addressOf({ room }: Vault): Link | null {
  const link = readLink(location.hash);
  return typeof link !== 'string' && link.host === room.invitation.host ? link : null;
}

export function givenSecrets(vault: Vault): Secrets {
  const { invitation, formerSecrets = [] } = vault.room;
  const address = addressOf(vault);
  return [invitation.secret, ...(address ? [address.secret] : []), ...formerSecrets];
}

/** Makes `secret` the one that the room opens with next time, and that the address bar shows. */
export function keepSecret(vault: Vault, secret: Uint8Array): void {
  const { invitation, formerSecrets = [] } = vault.room;
  const address = addressOf(vault);
  if (address && !isSame(address.secret, secret))
    history.replaceState(history.state, '', fragmentOf({ ...address, secret }));
  if (isSame(invitation.secret, secret)) return;
  const former = [invitation.secret, ...formerSecrets].filter((one) => !isSame(one, secret));
  // If this is lost, the next opening learns of the renewal as a phone that has slept does.
  vault.renew({ invitation: { ...invitation, secret }, formerSecrets: former }).catch(() => undefined);
}
