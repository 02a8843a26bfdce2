import { toBase64Url } from '../crypto/bytes';
import type { Secrets } from '../room/device/device';
import type { Invitation, Link } from '../room/link';
import type { RoomStore } from '../sync/storage/room-store';
import type { AddressBar } from './platform';

const isSame = (a: Uint8Array, b: Uint8Array) => toBase64Url(a) === toBase64Url(b);

/** The link that a room opens with next time. It follows the room through changes of secret and of host. */
export class SavedLink {
  constructor(
    private readonly store: RoomStore,
    private readonly addressBar: AddressBar | undefined,
  ) {}

  get invitation(): Invitation {
    return this.store.room.invitation;
  }

  /** The link in the address bar, if it leads to this room. */
  get address(): Link | null {
    const link = this.addressBar?.read();
    return link?.host === this.invitation.host ? link : null;
  }

  /** Every secret that this device has been given for the room, first the one that it last used. */
  secrets(): Secrets {
    const { address } = this;
    return [this.invitation.secret, ...(address ? [address.secret] : []), ...(this.store.room.formerSecrets ?? [])];
  }

  /** A room on one device may be opened by its ordinary link, which would pass for an invitation if it were sent on. */
  markLocal(): void {
    const { address } = this;
    if (address && !address.local) this.addressBar?.replace({ ...address, local: true });
  }

  hasSecret(secret: Uint8Array): boolean {
    return isSame(this.invitation.secret, secret);
  }

  saveSecret(secret: Uint8Array): void {
    const { address, invitation } = this;
    if (address && !isSame(address.secret, secret)) this.addressBar?.replace({ ...address, secret });
    if (this.hasSecret(secret)) return;
    const known = [invitation.secret, ...(this.store.room.formerSecrets ?? [])];
    this.save({ invitation: { ...invitation, secret }, formerSecrets: known.filter((one) => !isSame(one, secret)) });
  }

  /** `pin` names the latest change of host. Without it, a device that lost its cache would believe any former host. */
  savePin(pin: string | undefined): void {
    if (pin !== this.invitation.pin) this.save({ invitation: { ...this.invitation, pin } });
  }

  /** If the write is lost, the next opening learns of the change from the room, as a phone that has slept does. */
  private save(changes: Parameters<RoomStore['renew']>[0]): void {
    this.store.renew(changes).catch(() => undefined);
  }
}
