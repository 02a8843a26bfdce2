import { fromBase64Url } from '../../crypto/bytes';
import { append, RoomError, send, type Device } from '../device/device';
import { secretOf } from '../device/game-secret';
import { WILL_VOTE } from '../record/branch-votes';
import { electorsOf, isMajority, occasionOf, standingOffers, supportFor } from '../record/succession';
import { openSecret, sealSecret } from '../wire/secrets';
import { rebuild } from '../wire/shares';
import type { Reader } from './reader';

/** A member's commands for changing the host: offering, endorsing, and taking over. */
export class Succession {
  constructor(
    private readonly device: Device,
    private readonly reader: Reader,
  ) {}

  /**
   * Endorses a member as the next host, and passes them this player's share of the secret. Endorsing oneself is an
   * offer to host.
   */
  async endorse(candidate: string): Promise<void> {
    const { ledger, signer, box } = this.device;
    const { head, members, rounds } = ledger.record;
    const to = members.find(({ key }) => key === candidate);
    if (!head || !to) throw new RoomError('no-such-member');
    const occasion = occasionOf(ledger.record);
    const deal = rounds.at(-1)?.phases[0];
    const own = deal && this.reader.hands(deal)[0]?.part.share;
    // Even an empty share is sealed, with a fresh nonce, so that a new offer has a different id from a withdrawn one.
    const share = sealSecret(box, to.box, occasion.round, fromBase64Url(own ?? ''));
    const install = candidate === signer.key ? this.device.install : WILL_VOTE;
    await send(this.device, { kind: 'endorse', ...occasion, head, candidate, install, share });
  }

  /** Takes back this member's offer to host. Shares that were given can't be taken back. */
  async withdraw(): Promise<void> {
    const { ledger, signer, install } = this.device;
    const occasion = occasionOf(ledger.record);
    for (const { id } of standingOffers(ledger, signer.key)) {
      await send(this.device, { kind: 'endorse', ...occasion, head: id, candidate: ledger.host, install, share: null });
    }
  }

  /** When the players are split between two hosts, abandons this device's branch and follows the other. */
  changeSides(): Promise<void> {
    const { ledger } = this.device;
    ledger.changeSides();
    return Promise.resolve();
  }

  /** Makes this browser the host: by a majority's endorsements, or because it holds the host's own key. */
  async takeOver(): Promise<void> {
    const { ledger, signer, box, install } = this.device;
    const { record } = ledger;
    const round = record.rounds.at(-1);
    const hasKey = record.host.key === signer.key;
    if (!round || (hasKey && record.host.install === install)) return;

    const number = round.lobby.round;
    const support = hasKey ? [] : supportFor(record, ledger.find('endorse', number), signer.key);
    if (!hasKey && !isMajority(record, support)) throw new RoomError('no-majority');
    const shares = support.flatMap(({ share }) => (share && openSecret(box, number, share)) ?? []);
    const secret = hasKey ? secretOf(this.device, round) : await rebuild(shares, round.table?.commitment ?? '');
    if (!secret) throw new RoomError('bad-shares');

    const succession = {
      host: { key: signer.key, install },
      endorsements: support.map(({ id }) => id),
      secret: round.table && sealSecret(box, box.key, number, secret),
      term: record.term + 1,
      electors: electorsOf(round),
    };
    await append(this.device, record.head, { kind: 'succession', round: number, ...succession }, support);
  }
}
