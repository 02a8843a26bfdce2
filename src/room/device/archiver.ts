import type { Device } from './device';
import { isDue } from './due';
import type { Carrier, DurableStore } from './ports';

/** How long to wait for the mailbox to deliver the end of this device's last game, before skipping ahead without it. */
const MAILBOX_WAIT_MS = 10_000;

/** Moves archived entries from the carrier to storage, and skips past missed games where that needs no confirmation. */
export class Archiver {
  private keptBase: string | undefined;
  private skipAt: number | null = null;

  constructor(
    private readonly device: Device,
    private readonly durableStore: DurableStore,
    private readonly carrier: Carrier,
    private readonly clock: () => number,
  ) {}

  /** Does the next duty that is due, and returns whether there was one. */
  async step(): Promise<boolean> {
    const { toArchive } = this.device.ledger;
    const [past] = toArchive;
    if (!past) return (await this.keepStartingEntries()) || this.skip();
    await this.keepStartingEntries();
    await this.durableStore.archive?.(past);
    this.carrier.forget?.(past.entries.map(({ id }) => id));
    toArchive.shift();
    return true;
  }

  /**
   * Stores the start of the chain. Without it, a device that lost its cache would trust the first checkpoint that it
   * saw.
   */
  private async keepStartingEntries(): Promise<boolean> {
    const { ledger } = this.device;
    const id = ledger.base?.id;
    if (id === this.keptBase) return false;
    await this.device.keep(ledger.startingEntries().map(({ envelope }) => envelope));
    this.keptBase = id;
    return true;
  }

  private skip(): boolean {
    const { ledger, signer } = this.device;
    const { skip, record } = ledger;
    const isMember = record.members.some(({ key }) => key === signer.key);
    const needsNoTap = skip?.verdict === 'sure' || (skip?.verdict === 'unfinished' && !isMember);
    this.skipAt = needsNoTap ? (this.skipAt ?? this.clock() + MAILBOX_WAIT_MS) : null;
    if (this.skipAt === null) return false;
    const mayGetMore = isMember && this.carrier.collected().mailbox === 'pending';
    if (mayGetMore && !isDue(this.skipAt, this.clock(), MAILBOX_WAIT_MS)) return false;
    ledger.skipAhead();
    return true;
  }
}
