import { boxFrom, signerFrom, type Box } from '../crypto/keys';
import type { Game } from '../engine/core';
import { Archiver } from './device/archiver';
import type { StoredGames } from './checkpoints/archive';
import { isHost, RoomError, type Device, type Secrets } from './device/device';
import { Host } from './host/host';
import { Timekeeper } from './host/timekeeper';
import type { Ledger } from './ledger';
import { Bots, type BotFinder } from './local/bots';
import { LocalPlayers } from './local/local-players';
import type { Pace } from './wire/pace';
import { BranchFollower } from './player/branch-follower';
import { Succession } from './player/succession';
import { Player } from './player/player';
import { Reader } from './player/reader';
import type { Carrier, DurableStore } from './device/ports';
import type { Presence } from './device/presence';
import { GuestPresence } from './player/guest-presence';
import { HostPresence } from './host/host-presence';
import { isGuest } from './record/seating';
import type { Sources } from './view/phase-view';
import { Viewer } from './view/room-view';
import type { Ending, RoomView } from './view/types';

/** How long a host that was away listens for waiting moves before it lets a timer close the phase. */
export const COLLECT_MS = 8000;
/** The same once it has read the mailbox, when only a peer's last-second move can still be on its way. */
const AFTER_MAIL_MS = 2000;

export interface SessionOptions {
  ledger: Ledger;
  /** This device's secret for this room. All its keys come from it. */
  seed: Uint8Array;
  /** The seed's public signing key, if it has been worked out off the main thread. */
  key?: string;
  /** The seed's box, if it has been prepared. */
  box?: Box;
  /** Set in a browser that was given the seed by another. */
  install?: string;
  secrets?: Secrets;
  /** What the durable store was last given by `keepPins`, or in a new browser the pin in its link. */
  pins?: readonly string[];
  games: readonly Game[];
  botFor: BotFinder;
  /** Set for a room on one device, where nobody plays against the clock: no timer then closes a phase. */
  isUntimed?: boolean;
  carrier: Carrier;
  durableStore: DurableStore;
  clock: () => number;
  /** A clock that nobody can set, such as `performance.now`. Without it, only large steps of `clock` are noticed. */
  steadyClock?: () => number;
  /** Called whenever `view()` or `trouble` may have changed. */
  onChange: () => void;
}

/**
 * One device in one room. Duties and commands run strictly one after another, each on the ledger as the last one left
 * it. It has no timers of its own: call `tick` about once a second.
 */
export class Session {
  /** Why the last write or duty failed, until a write succeeds. Duties are tried again on each tick. */
  trouble: unknown = null;
  private readonly device: Device;
  private readonly host: Host;
  private readonly succession: Succession;
  private readonly branchFollower: BranchFollower;
  private readonly archiver: Archiver;
  private readonly player: Player;
  private readonly reader: Reader;
  private readonly hostPresence: HostPresence;
  private readonly guestPresence: GuestPresence;
  private readonly viewer: Viewer;
  private readonly localPlayers: LocalPlayers;
  private readonly bots: Bots;
  private readonly onChange: () => void;
  private queue: Promise<unknown> = Promise.resolve();
  private hearing: Promise<unknown> = Promise.resolve();
  private dutiesQueued = false;
  private stopped = false;

  constructor({
    ledger,
    seed,
    key,
    box = boxFrom(seed),
    install = '',
    secrets,
    pins = [],
    games,
    botFor,
    isUntimed,
    carrier,
    durableStore,
    clock,
    steadyClock = clock,
    onChange,
  }: SessionOptions) {
    this.onChange = onChange;
    const device: Device = {
      seed,
      install,
      secrets,
      isAlone: isUntimed,
      games,
      ledger,
      signer: signerFrom(seed, key),
      box,
      now: () => Math.round(clock() + this.presence.skew),
      keep: async (envelopes) => {
        await durableStore.keep(envelopes);
        this.trouble = null;
      },
      publish: async (envelopes) => {
        // It would look sent, and reach nobody.
        if (carrier.isFull?.()) throw new RoomError('overflowing');
        await device.keep(envelopes);
        // The ledger comes first: whatever a carrier does, this device must know what it has signed.
        ledger.add(envelopes);
        carrier.add(envelopes);
      },
    };
    const broadcast = (message: Uint8Array) => carrier.broadcast(message);

    // A live game never runs on by itself while the host is cut off from everyone.
    const atTableFor = () => {
      const holders = ledger.record.rounds.at(-1)?.holders ?? [];
      return this.hostPresence.steadyFor(holders.some((holder) => isGuest(ledger.record, holder)));
    };
    const isJustBack = () => atTableFor() >= 0 && atTableFor() < COLLECT_MS;
    const hasCollected = ({ kind }: Pace) => {
      if (isUntimed) return false;
      if (kind === 'live') return atTableFor() >= COLLECT_MS;
      const { mailbox } = carrier.collected();
      return (
        mailbox !== 'pending' && this.hostPresence.steadyFor(false) >= (mailbox === 'done' ? AFTER_MAIL_MS : COLLECT_MS)
      );
    };

    this.device = device;
    this.host = new Host(
      device,
      hasCollected,
      () => this.guestPresence.skew,
      () => this.bots.finish(),
      isUntimed ? undefined : new Timekeeper(steadyClock, isJustBack),
      (id) => carrier.isShared(id) || carrier.isWithPeer?.(id) === true,
    );
    this.hostPresence = new HostPresence(device, broadcast, () => this.host.speakers());
    this.guestPresence = new GuestPresence(device, clock, broadcast);
    this.reader = new Reader(device, onChange);
    this.player = new Player(device, this.reader);
    this.succession = new Succession(device, this.reader);
    const sources: Sources = {
      ledger,
      reader: this.reader,
      isShared: (id) => carrier.isShared(id),
      hold: () => this.host.hold(),
      isGettingReady: (phase, seat) => this.player.isGettingReady(phase, seat),
    };
    this.viewer = new Viewer(device, sources, () => this.presence);
    this.localPlayers = new LocalPlayers(
      device,
      (id) => carrier.isShared(id),
      () => this.presence,
      onChange,
    );
    const owner = { reader: this.reader, player: this.player, viewer: this.viewer };
    this.bots = new Bots(device, this.localPlayers, owner, botFor, isUntimed);

    ledger.remember(pins);
    ledger.add(carrier.entries());
    this.branchFollower = new BranchFollower(device, pins, durableStore, () => this.presence.hostOnline);
    this.archiver = new Archiver(device, durableStore, carrier, clock);
    carrier.onEntries((envelopes) => {
      const { members, host } = ledger.record;
      ledger.add(envelopes);
      this.branchFollower.pinIfMember();
      if (members !== ledger.record.members || host !== ledger.record.host) this.greet();
      this.doDuties();
      onChange();
    });
    carrier.onBroadcast((message, pause) => {
      // Heard at once, outside the queue: a roll's time of arrival sets the clock.
      const heard = this.presence.hear(message, pause).then(onChange);
      this.hearing = this.hearing.then(() => heard);
    });
    this.doDuties();
  }

  /** `localPlayer` is the key of one of the people who share this device, to see the room as they do. */
  view(localPlayer: string | null = null): RoomView {
    return (this.localPlayers.get(localPlayer)?.viewer ?? this.viewer).view();
  }

  /** How an earlier game ended, as this member saw it. `stored` is null if it has not been put away. */
  pastGame(stored: StoredGames | null, round: number): Ending | null {
    return this.viewer.pastGame(stored, round);
  }

  tick(): void {
    this.doDuties();
  }

  /** Bots stop taking their time, for the rest of this game. */
  hurry(): void {
    this.bots.hurry();
    this.doDuties();
  }

  /** Tells the room at once that this device is here. */
  greet(): void {
    this.background(() => this.presence.heartbeat(true));
  }

  /** Runs a member's command. It rejects with a `RoomError`, or with the storage's error, if nothing was done. */
  asPlayer(command: (player: Player) => Promise<void>, localPlayer: string | null = null): Promise<void> {
    return this.command(() => command(this.localPlayers.get(localPlayer)?.player ?? this.player));
  }

  /** Runs a host's command. On a guest's device it does nothing. */
  asHost(command: (host: Host) => Promise<void>): Promise<void> {
    return this.command(async () => (isHost(this.device) ? command(this.host) : undefined));
  }

  asHeir(command: (succession: Succession) => Promise<void>): Promise<void> {
    return this.command(() => command(this.succession));
  }

  /** Resolves when nothing is queued or under way. */
  async idle(): Promise<void> {
    for (let last; last !== this.queue;) {
      last = this.queue;
      await Promise.all([last, this.hearing, this.reader.settled()]);
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private get presence(): Presence {
    return isHost(this.device) ? this.hostPresence : this.guestPresence;
  }

  /** The chain goes on in a newer format, so whatever this device signed would answer a room that has moved on. */
  private get isBehind(): boolean {
    return this.device.ledger.newerFormat === 'chain';
  }

  private command(work: () => Promise<void>): Promise<void> {
    const done = this.enqueue(() => {
      if (this.isBehind) throw new RoomError('needs-update');
      return work();
    });
    this.doDuties();
    return done;
  }

  private enqueue(work: () => Promise<void> | void): Promise<void> {
    const done = this.queue.then(() => (this.stopped ? undefined : work()));
    this.queue = done
      .catch((error: unknown) => {
        if (!(error instanceof RoomError)) this.trouble = error;
      })
      .then(this.onChange);
    return done;
  }

  /** Nobody waits for this work, so its failure shows only as `trouble`. */
  private background(work: () => Promise<void> | void): void {
    this.enqueue(work).catch(() => undefined);
  }

  private doDuties(): void {
    if (this.dutiesQueued) return;
    this.dutiesQueued = true;
    this.background(async () => {
      this.dutiesQueued = false;
      if (this.isBehind) return;
      await this.presence.heartbeat();
      // One step at a time, so that a stream of duties never keeps a tap waiting.
      const duties = isHost(this.device)
        ? [this.host, this.player, this.localPlayers, this.bots]
        : [this.player, this.bots];
      for (const duty of [this.archiver, this.branchFollower, ...duties]) if (await duty.step()) return this.doDuties();
    });
  }
}
