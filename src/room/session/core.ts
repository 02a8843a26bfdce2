import { boxFrom, signerFrom, type Box } from '../../crypto/keys';
import { Archiver } from '../device/archiver';
import type { StoredGames } from '../checkpoints/archive';
import { directsDealer, isHost, RoomError, type Device, type Secrets } from '../device/device';
import { onlookerDevice } from '../device/local-identity';
import type { Controls } from '../host/controls';
import type { Hold } from '../host/holds';
import type { Ledger } from '../ledger';
import { BranchFollower } from '../player/branch-follower';
import { Succession } from '../player/succession';
import { Player } from '../player/player';
import { Reader } from '../player/reader';
import type { Carrier, Clocks, DurableStore, PhoneTurns } from '../device/ports';
import type { Presence } from '../device/presence';
import { SiteTime } from '../device/site-time';
import { GuestPresence } from '../player/guest-presence';
import type { Sources } from '../view/phase-view';
import { Viewer } from '../view/room-view';
import { statusOf, type RoomStatus } from '../view/status';
import type { Ending, RoomView } from '../view/types';
import { modulesNeededBy, type Modules, type Hosting, type HostingParts, type Needs } from './modules';

const HOSTING: Needs = { games: [], hosting: true };

export interface SessionCoreOptions {
  /** It must already have been given `pins` and all of the carrier's entries. */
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
  modules: Modules;
  /** Set for a room on one device, where nobody plays against the clock: no timer then closes a phase. */
  isUntimed?: boolean;
  /** Without it, nothing waits for a sharer's turn. */
  phone?: PhoneTurns;
  carrier: Carrier;
  durableStore: DurableStore;
  clock: () => number;
  /** A clock that nobody can set, such as `performance.now`. Without it, only large steps of `clock` are noticed. */
  steadyClock?: () => number;
  /** These two tell a Classic game's host whether a step of `clock` was a sleep. Without them, none is taken for one. */
  sinceBoot?: Clocks['sinceBoot'];
  timeAtSite?: Clocks['atSite'];
  /** Called whenever `view()` or `trouble` may have changed. */
  onChange: () => void;
}

/**
 * One device in one room. Duties and commands run strictly one after another, each on the ledger as the last one left
 * it. It has no timers of its own: call `tick` about once a second.
 */
export class SessionCore {
  /** Why the last write or duty failed, until a write succeeds. Duties are tried again on each tick. */
  trouble: unknown = null;
  private readonly device: Device;
  private readonly succession: Succession;
  private readonly branchFollower: BranchFollower;
  private readonly archiver: Archiver;
  private readonly player: Player;
  private readonly reader: Reader;
  private readonly guestPresence: GuestPresence;
  private readonly viewer: Viewer;
  private readonly modules: Modules;
  private readonly hostingParts: HostingParts;
  private onlooker: Viewer | undefined;
  private hostingIfMade: Hosting | null = null;
  /** The last phase in which the host's code was asked for ahead of need. */
  private prefetchedIn = 0;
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
    modules,
    isUntimed,
    phone = { hasHadPhone: () => true, waitingSeats: () => [] },
    carrier,
    durableStore,
    clock,
    steadyClock = clock,
    sinceBoot,
    timeAtSite,
    onChange,
  }: SessionCoreOptions) {
    this.onChange = onChange;
    const device: Device = {
      seed,
      install,
      secrets,
      isAlone: isUntimed,
      get games() {
        return modules.games();
      },
      ledger,
      signer: signerFrom(seed, key),
      box,
      now: () => Math.round(clock() + this.presence.skew),
      siteTime: new SiteTime({ now: clock, atSite: timeAtSite }),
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
    this.device = device;
    this.modules = modules;
    this.guestPresence = new GuestPresence(device, clock, (message) => carrier.broadcast(message));
    this.reader = new Reader(device, onChange);
    this.player = new Player(device, this.reader);
    this.succession = new Succession(device, this.reader);
    const sources: Sources = {
      ledger,
      reader: this.reader,
      isShared: (id) => carrier.isShared(id),
      hold: () => this.hold,
      isGettingReady: (phase, seat) => this.player.isGettingReady(phase, seat),
    };
    this.viewer = new Viewer(device, sources, () => this.presence);
    this.hostingParts = {
      device,
      carrier,
      owner: { reader: this.reader, player: this.player, viewer: this.viewer },
      presence: () => this.presence,
      formerSkew: () => this.guestPresence.skew,
      clocks: { now: clock, steady: steadyClock, sinceBoot, atSite: timeAtSite },
      phone,
      wake: () => this.doDuties(),
      onChange,
    };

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
      // Heard at once, outside the queue: a heartbeat's time of arrival sets the clock.
      const heard = this.presence.hear(message, pause).then(onChange);
      this.hearing = this.hearing.then(() => heard);
    });
    this.doDuties();
  }

  /** `localPlayer` is the key of one of the people who share this device, to see the room as they do. */
  view(localPlayer: string | null = null): RoomView {
    if (localPlayer === null) return this.viewer.view();
    return this.hosting?.localPlayers.get(localPlayer)?.viewer.view() ?? this.publicView();
  }

  /** The room as anyone may see it. */
  publicView(): RoomView {
    if (!this.onlooker) {
      const device = onlookerDevice(this.device);
      const sources = { ledger: device.ledger, reader: new Reader(device, this.onChange), isShared: () => true };
      this.onlooker = new Viewer(device, sources, () => this.presence);
    }
    return this.onlooker.view();
  }

  /** The few facts of the view that the transport and the list of rooms go by. It costs far less than `view`. */
  status(): RoomStatus {
    return statusOf(this.device, this.presence.hostOnline, (id) => this.hostingParts.carrier.isShared(id));
  }

  /** False while code that the room has come to need is loading. Until then `view` would be incomplete. */
  get isReady(): boolean {
    return this.modules.has(this.needs);
  }

  /** How an earlier game ended, as this member saw it. `stored` is null if it has not been archived. */
  pastGame(stored: StoredGames | null, round: number): Ending | null {
    return this.viewer.pastGame(stored, round);
  }

  /** The time that deadlines go by. */
  now(): number {
    return this.device.now();
  }

  tick(): void {
    this.doDuties();
  }

  /** Bots stop taking their time, for the rest of this game. */
  hurry(): void {
    this.hosting?.bots.hurry();
    this.doDuties();
  }

  /** On one phone: this phase's ballots are now on show, so the bots may go by them. */
  showBallots(index: number): void {
    this.hosting?.bots.showBallots(index);
    this.doDuties();
  }

  /** The same as the view's. */
  get isClockInDoubt(): boolean {
    return this.presence.isClockInDoubt ?? false;
  }

  /** The same as the view's. */
  get hold(): Hold | null {
    return this.hosting?.host.hold() ?? null;
  }

  /** Takes a person's word that this device's clock is right, which ends the doubt. */
  trustClock(): void {
    this.hosting?.trustClock();
    this.doDuties();
  }

  /** Tells the room at once that this device is here. */
  greet(): void {
    this.background(() => this.presence.heartbeat(true));
  }

  /** Runs a member's command. It rejects with a `RoomError`, or with the storage's error, if nothing was done. */
  asPlayer(command: (player: Player) => Promise<void>, localPlayer: string | null = null): Promise<void> {
    return this.command(() => {
      const player = localPlayer === null ? this.player : this.hosting?.localPlayers.get(localPlayer)?.player;
      if (!player) throw new RoomError('no-such-member');
      return command(player);
    });
  }

  /** Sends the delayed "ready" of everyone who plays on this device. Call it when the page is being hidden. */
  sendWhatWaits(): Promise<void> {
    return this.command(async () => {
      for (const { player } of this.players) await player.sendWhatWaits();
    });
  }

  /** Runs a host's command. An organiser's device sends it to the dealer, and on any other guest's it does nothing. */
  asHost(command: (host: Controls) => Promise<void>): Promise<void> {
    return this.command(async () => {
      const { device, hosting } = this;
      if (hosting && isHost(device)) await command(hosting.host);
      else if (hosting && directsDealer(device)) await command(hosting.organiser);
    });
  }

  /** Runs a command that bears on who hosts. It may make this device the host, so the host's code is loaded first. */
  asHeir(command: (succession: Succession) => Promise<void>): Promise<void> {
    return this.command(async () => {
      if (!this.hosting) await this.modules.load(HOSTING);
      return command(this.succession);
    });
  }

  /** Gives a new room its first lobby, with the game's default terms. */
  found(game: string): Promise<void> {
    return this.command(async () => this.hosting?.found(game));
  }

  /** Resolves when nothing is queued or under way. */
  async idle(): Promise<void> {
    for (let last; last !== this.queue;) {
      last = this.queue;
      await Promise.all([last, this.hearing, ...this.players.map(({ reader }) => reader.notes.settled())]);
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private get needs(): Needs {
    return modulesNeededBy(this.device);
  }

  private get hosting(): Hosting | null {
    return (this.hostingIfMade ??= this.modules.hosting()?.(this.hostingParts) ?? null);
  }

  /** Everyone who plays on this device. */
  private get players(): HostingParts['owner'][] {
    return [this.hostingParts.owner, ...(this.hostingIfMade?.localPlayers.all() ?? [])];
  }

  private get presence(): Presence {
    return (isHost(this.device) && this.hosting?.presence) || this.guestPresence;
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
    const done = this.queue.then(() => this.whenReady(work));
    this.queue = done
      .catch((error: unknown) => {
        if (!(error instanceof RoomError)) this.trouble = error;
      })
      .then(this.onChange);
    return done;
  }

  private whenReady(work: () => Promise<void> | void): Promise<void> | void {
    if (this.stopped) return;
    if (this.isReady) return work();
    return this.modules.load(this.needs).then(() => {
      this.trouble = null;
      return this.whenReady(work);
    });
  }

  /**
   * Once a game is past its first phase, a guest may have to play a seat as a bot would, or take over the hosting,
   * perhaps with no network. So every guest fetches that code then, and tries again in each phase if it fails.
   */
  private prefetchHosting(): void {
    const phases = this.device.ledger.record.rounds.at(-1)?.phases ?? [];
    if (this.hosting || phases.length < 2 || phases.length === this.prefetchedIn) return;
    this.prefetchedIn = phases.length;
    this.modules.load(HOSTING).catch(() => undefined);
  }

  /** Nobody waits for this work, so its failure shows only as `trouble`. */
  private background(work: () => Promise<void> | void): void {
    this.enqueue(work).catch(() => undefined);
  }

  private doDuties(): void {
    if (this.dutiesQueued) return;
    this.dutiesQueued = true;
    const done = this.enqueue(async () => {
      this.dutiesQueued = false;
      if (this.isBehind) return;
      await this.presence.heartbeat();
      this.prefetchHosting();
      const { hosting, player } = this;
      const own = hosting && isHost(this.device) ? [hosting.host, player, hosting.localPlayers] : [player];
      const duties = !hosting ? own : hosting.isCatchingUp() ? [] : [...own, hosting.bots];
      // One step at a time, so that a stream of duties never keeps a tap waiting.
      for (const duty of [this.archiver, this.branchFollower, ...duties]) if (await duty.step()) return this.doDuties();
    });
    // If the code that they need fails to load, the duties never start. The next tick queues them again.
    done.catch(() => (this.dutiesQueued = false));
  }
}
