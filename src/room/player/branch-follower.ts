import { isHost, send, type Device } from '../device/device';
import type { DurableStore } from '../device/ports';
import { FOLLOWING, isLater, isUpdateNotice, isVote, OUTVOTED, type Vote } from '../record/branch-votes';
import { signEntry } from '../wire/entry';

/** Publishes a vote for the branch that this device follows now. */
export function vote(device: Device): Promise<true> {
  const { ledger, signer, install } = device;
  const last = ledger.voteOf(signer.key);
  return send(device, {
    kind: 'endorse',
    // A vote's round must never go down, and the last one may have been cast on a branch that had got further.
    round: Math.max(ledger.record.checkpoints.at(-1)?.round ?? 0, last?.round ?? 0),
    term: (last?.term ?? 0) + 1,
    result: FOLLOWING,
    head: ledger.record.head ?? '',
    candidate: ledger.host,
    install,
    share: null,
  });
}

/**
 * Pins a device to the branch that it has shown, stores the pin for reloads, and votes when the host changes or the
 * chain forks.
 */
export class BranchFollower {
  private stored: string;

  constructor(
    private readonly device: Device,
    pins: readonly string[],
    private readonly durableStore: DurableStore,
    private readonly hearsHost: () => boolean,
  ) {
    this.stored = pins.join();
    const last = this.lastVote;
    device.ledger.remember(last ? [last.head, ...pins] : pins);
    this.pinIfMember();
  }

  /**
   * Call it whenever entries arrive. A member pins at once. A non-member pins only once it hears the branch's host, in
   * `step`, or it would be stuck with whichever branch arrived first.
   */
  pinIfMember(): void {
    if (this.isMember) this.device.ledger.pin();
  }

  /** Does the next duty that is due, and returns whether there was one. */
  async step(): Promise<boolean> {
    const { ledger } = this.device;
    if (this.isMember || this.hearsHost()) ledger.pin();
    const { pins } = ledger;
    if (pins.join() !== this.stored) {
      await this.durableStore.keepPins?.(pins);
      this.stored = pins.join();
    }
    return this.isMember && ledger.isOutdated(this.lastVote) ? vote(this.device) : this.warnOlderApps();
  }

  /**
   * If this browser hosted the losing branch that older apps would stay on, ends that branch with a notice to update.
   */
  private async warnOlderApps(): Promise<boolean> {
    const { ledger, signer } = this.device;
    const branch = ledger.olderAppsBranch;
    const lobby = branch?.rounds.at(-1)?.lobby;
    if (!branch?.head || lobby?.kind !== 'lobby' || branch.checkpoints.length > 0 || !isHost(this.device, branch))
      return false;
    if (isUpdateNotice(ledger.get(branch.head))) return false;
    const notice = { ...lobby, round: lobby.round + 1, prev: branch.head, game: OUTVOTED, starting: false };
    await this.device.publish([await signEntry(signer, notice)]);
    return true;
  }

  private get isMember(): boolean {
    const { ledger, signer } = this.device;
    return ledger.record.members.some(({ key }) => key === signer.key);
  }

  /** This browser's last vote. Another browser with the same keys may be on another branch. */
  private get lastVote(): Vote | undefined {
    const { ledger, signer, install } = this.device;
    return ledger
      .find('endorse')
      .filter(isVote)
      .filter((one) => one.signer === signer.key && one.install === install)
      .reduce<Vote | undefined>((last, one) => (isLater(one, last) ? one : last), undefined);
  }
}
