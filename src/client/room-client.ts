import type { Envelope } from '../crypto/envelope';
import type { Box } from '../crypto/keys';
import { RoomError, type RoomProblem } from '../room/device/device';
import type { Ledger } from '../room/ledger';
import type { Invitation } from '../room/link';
import { admitAll } from '../room/log/admission';
import { SessionCore } from '../room/session/core';
import type { RoomStatus } from '../room/view/status';
import type { RoomNetwork } from '../room/wire/network';
import { listeners } from '../sync/util/listeners';
import { StorageError, type RoomStore, type RoomSummary, type StorageProblem } from '../sync/storage/room-store';
import type { Sync } from '../sync/types';
import { Delivered } from './delivered';
import type { Cancel, Platform } from './platform';
import { Routing } from './routing';
import { SavedLink } from './saved-link';
import { SharedPhone } from './shared-phone';

const TICK_MS = 500;
/** For an unattended room in which nothing is happening. Entries and broadcasts don't wait for a tick. */
const IDLE_TICK_MS = 5000;
/** How long an entry keeps such a room on the quick tick. Bots take less than this to answer it. */
const BUSY_MS = 15_000;
/** The least time between two updates, so that a burst of entries is handled, and drawn, as one. */
const UPDATE_MS = 16;

export type Problem = RoomProblem | StorageProblem | 'unexpected';

export const problemOf = (error: unknown): Problem =>
  error instanceof RoomError || error instanceof StorageError ? error.problem : 'unexpected';

function summaryOf({
  terms,
  stage,
  hostName,
  isHost,
  standing,
  dealing,
  directsDealer,
}: RoomStatus): RoomSummary | null {
  if (!terms) return null;
  return {
    game: terms.game,
    hostName,
    isHost,
    stage: stage === 'play' || stage === 'over' ? stage : 'lobby',
    ...(standing === 'left' && { hasLeft: true }),
    ...(dealing && { dealing }),
    ...(directsDealer && { directsDealer }),
  };
}

interface Parts {
  platform: Platform;
  store: RoomStore;
  ledger: Ledger;
  sync: Sync;
  keys: { key: string; box: Box };
}

/**
 * A room that is open on this device, as `openRoom` returns it. It joins the session to the platform's storage,
 * transport and clock, and keeps the room going whether or not anything shows it.
 */
export class RoomClient {
  readonly platform: Platform;
  readonly store: RoomStore;
  readonly ledger: Ledger;
  readonly sync: Sync;
  readonly session: SessionCore;
  readonly delivered: Delivered;
  readonly phone: SharedPhone;
  /** The writing of a new room's first lobby, if this opening began it. */
  readonly founding: Promise<void> | null;
  /** What keeps this device from doing its duties. */
  trouble: Problem | null = null;

  private readonly routing: Routing | null;
  private readonly updates = listeners();
  private ticking: { interval: number; stop: Cancel } | null = null;
  private busyUntil: number;
  private cancelUpdate: Cancel | null = null;
  private updatedAt = -Infinity;
  private savedSummary = '';
  private peers = 0;
  private isClosed = false;

  constructor({ platform, store, ledger, sync, keys }: Parts) {
    const { id, seed, install, summary, mode, invitation, pins } = store.room;
    const link = new SavedLink(store, platform.addressBar);
    this.platform = platform;
    this.store = store;
    this.ledger = ledger;
    this.sync = sync;
    this.delivered = new Delivered(id, platform.storage.preferences);
    this.session = new SessionCore({
      ledger,
      seed,
      ...keys,
      install,
      secrets: link.secrets(),
      pins: pins ?? (invitation.pin ? [invitation.pin] : []),
      modules: platform.modules,
      isUntimed: mode !== undefined,
      phone: { hasHadPhone: (key) => this.phone.hasHadPhone(key), waitingSeats: () => this.phone.waitingSeats() },
      carrier: { ...sync, isShared: (entry) => this.isShared(entry) },
      durableStore: store,
      clock: platform.clock.now,
      steadyClock: platform.clock.steady,
      sinceBoot: platform.clock.sinceBoot,
      timeAtSite: platform.clock.atSite,
      onChange: () => this.scheduleUpdate(),
    });
    this.phone = new SharedPhone(id, this.session, platform.storage.preferences);
    if (mode) link.markLocal();
    this.routing = mode ? null : new Routing(sync, ledger, link);
    const status = this.session.status();
    this.routing?.follow(status);

    sync.onStatus(() => this.noteConnection());
    this.busyUntil = platform.clock.steady() + BUSY_MS;
    if (platform.isUnattended) sync.onEntries(() => (this.busyUntil = platform.clock.steady() + BUSY_MS));
    this.tickEvery(TICK_MS);

    // A founder who has lost the cache has no chain either, but has a pin to show that there was one.
    const isNew = status.isHost && status.stage === 'searching' && !pins?.length && !invitation.pin;
    this.founding = summary && isNew ? this.session.found(summary.game) : null;
    // Nobody has to wait for it, since a failure also shows as `trouble`.
    this.founding?.catch(() => undefined);
  }

  /** Calls `listener` soon after the session's view, the connection or `trouble` may have changed. */
  onUpdate(listener: () => void): void {
    this.updates.add(listener);
  }

  /** What lets someone into the room now. */
  invitation(): Invitation {
    return this.routing?.invitation(this.session.status()) ?? this.store.room.invitation;
  }

  /** The host's latest settings, or else those of the link. */
  network(): RoomNetwork {
    return this.ledger.record.network ?? this.store.room.invitation.network;
  }

  /** Whether an entry has left this device, over the network or by hand. */
  isShared(id: string): boolean {
    return this.sync.isShared(id) || this.delivered.has(id);
  }

  /** Whether this device has caught up with the mailbox or with a peer. */
  hasCaughtUp(): boolean {
    const { mailbox, peer } = this.sync.collected();
    return peer || mailbox === 'done';
  }

  /** Takes entries that came by hand, within the same limits as any. The caller has verified their signatures. */
  receive(envelopes: Envelope[]): void {
    admitAll(this.ledger.admission, envelopes, (batch) => this.sync.add(batch));
  }

  /** Does now what the clock's timers would, for a hidden page that a browser gives them to only once a minute. */
  tick(): void {
    if (this.isClosed) return;
    this.session.tick();
    if (!this.cancelUpdate) return;
    this.cancelUpdate();
    this.update();
  }

  /** Tries the relays and the peers again now. */
  reconnect(): void {
    this.sync.reconnect();
    this.session.tick();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.ticking?.stop();
    this.cancelUpdate?.();
    this.session.stop();
    this.store.close();
    await this.sync.close();
  }

  private tickEvery(interval: number): void {
    if (this.ticking?.interval === interval) return;
    this.ticking?.stop();
    this.ticking = { interval, stop: this.platform.clock.every(interval, () => this.session.tick()) };
  }

  private isIdle(): boolean {
    if (!this.platform.isUnattended || this.updatedAt < this.busyUntil) return false;
    const { peers, isRelayed } = this.sync.status();
    return peers === 0 && !isRelayed;
  }

  private noteConnection(): void {
    const { peers } = this.sync.status();
    if (peers > this.peers) this.session.greet();
    this.peers = peers;
    this.scheduleUpdate();
  }

  private scheduleUpdate(): void {
    if (this.isClosed) return;
    const { after, steady } = this.platform.clock;
    this.cancelUpdate ??= after(Math.max(0, this.updatedAt + UPDATE_MS - steady()), () => this.update());
  }

  private update(): void {
    this.cancelUpdate = null;
    this.updatedAt = this.platform.clock.steady();
    const status = this.session.status();
    this.routing?.follow(status);
    this.noteTrouble(this.session.trouble);
    this.tickEvery(this.isIdle() ? IDLE_TICK_MS : TICK_MS);
    this.updates.emit();
    this.saveSummary(summaryOf(status));
  }

  private noteTrouble(error: unknown): void {
    const trouble = error === null ? null : problemOf(error);
    if (trouble === 'unexpected' && this.trouble !== trouble) this.platform.report(error);
    this.trouble = trouble;
  }

  private saveSummary(summary: RoomSummary | null): void {
    const isKnownGame = this.platform.modules.games().some(({ id }) => id === summary?.game);
    if (!summary || !isKnownGame || JSON.stringify(summary) === this.savedSummary) return;
    this.savedSummary = JSON.stringify(summary);
    // It only labels the room on the home screen, so a failure costs little.
    this.store.describe(summary).catch(() => undefined);
  }
}
