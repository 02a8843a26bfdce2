import { isEphemeralKind } from 'nostr-tools/kinds';
import { LEGACY_KIND } from '../relay/kinds';
import type { MailboxState, Refusal, RelayStatus } from '../types';
import { Deadline } from '../util/deadline';
import type { Health } from './needs';
import type { Relay } from '../relay/relay';

/** Shorter trouble is a reconnection, and not worth copying the room to another relay. */
const FAILING_AFTER = 3000;
const LOST_AFTER = 10_000;
/** When the network comes back, relays come up in any order. This lets the better ones catch up with a spare. */
const SETTLED_AFTER = 2000;

/** Only some games need format 1's letters. There, a refusal of them shows in the state of the mailbox. */
const refusalOf = (relay: Relay): Refusal | null => relay.refusal((kind) => kind !== LEGACY_KIND);

const isLasting = (refusal: Refusal | null) => refusal !== null && refusal.cause !== 'rate-limited';

export const statusOf = (relay: Relay, mailbox: MailboxState): Omit<RelayStatus, 'role' | 'isFormer'> => ({
  url: relay.url,
  state: relay.state(),
  box: mailbox,
  refusal: mailbox === 'refusing' ? relay.refusal() : refusalOf(relay),
  passesSignals: !isLasting(relay.refusal(isEphemeralKind)),
  takesMail: !isLasting(relay.refusal((kind) => kind !== LEGACY_KIND && !isEphemeralKind(kind))),
  isScarce: relay.isRateLimited(),
});

/** How one relay has been treating this device. */
export class HealthTracker {
  private readonly untilFailing = new Deadline();
  private readonly untilLost = new Deadline();
  private readonly untilSettled = new Deadline();
  private isUp = false;
  private isTroubled = false;

  constructor(private readonly relay: Relay) {}

  /** `box` is null with the mailbox off. */
  update(mailbox: MailboxState | null): void {
    const isUp = this.relay.state() === 'up';
    const isRefusing = isLasting(refusalOf(this.relay)) || this.relay.isStarved();
    const isTroubled = !isUp || isRefusing || (mailbox !== null && mailbox !== 'reading' && mailbox !== 'ready');
    if (isUp && !this.isUp) this.untilSettled.set(SETTLED_AFTER);
    if (isTroubled && !this.isTroubled) {
      this.untilFailing.set(FAILING_AFTER);
      this.untilLost.set(LOST_AFTER);
    }
    [this.isUp, this.isTroubled] = [isUp, isTroubled];
  }

  health(): Health {
    if (this.isTroubled && this.untilFailing.left() === 0) return this.untilLost.left() === 0 ? 'lost' : 'failing';
    return this.relay.isRateLimited() ? 'limited' : 'fine';
  }

  isSettled(): boolean {
    return this.isUp && this.untilSettled.left() === 0;
  }
}
