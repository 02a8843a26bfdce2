import type { Device } from './device';
import { isDue } from './due';
import type { Carrier, DurableStore } from './ports';

/** How long the end of a game that this device slept through is waited for, if the mailbox can't be read to its end. */
const PATIENCE_MS = 10_000;

/** Follows the room past games that this device missed, and moves what has been put away out of the way. */
export class Archiver {
  private keptBase: string | undefined;
  private skipAt: number | null = null;

  constructor(
    private readonly device: Device,
    private readonly durableStore: DurableStore,
    private readonly carrier: Carrier,
    private readonly clock: () => number,
  ) {}

  /** Does the next thing that is due, and tells whether there was one. */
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

  /** With its cache lost, a device would otherwise start at whichever checkpoint it was shown first. */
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
    this.skipAt = needsNoTap ? (this.skipAt ?? this.clock() + PATIENCE_MS) : null;
    if (this.skipAt === null) return false;
    const mayGetMore = isMember && this.carrier.collected().mailbox === 'pending';
    if (mayGetMore && !isDue(this.skipAt, this.clock(), PATIENCE_MS)) return false;
    ledger.skipAhead();
    return true;
  }
}
