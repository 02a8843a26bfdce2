import { createContext } from 'svelte';
import { commands } from '../../client/commands';
import { earlierGames, type EarlierGame } from '../../client/earlier-games';
import { lazyModules, type RulesLoader } from '../../client/modules/lazy';
import { openRoom } from '../../client/open-room';
import { browserPlatform } from '../../client/platforms/browser';
import { problemOf, type Problem, type RoomClient } from '../../client/room-client';
import type { Sharing, Shown } from '../../client/shared-phone';
import type { Envelope } from '../../crypto/envelope';
import { signerFrom } from '../../crypto/keys';
import type { Controls } from '../../room/host/controls';
import type { Ledger } from '../../room/ledger';
import { fragmentOf, type Invitation } from '../../room/link';
import type { Player } from '../../room/player/player';
import type { Succession } from '../../room/player/succession';
import { nudgeFor, type Nudge } from '../../room/view/nudge';
import { reuse } from '../../room/view/reuse';
import type { RoomView } from '../../room/view/types';
import type { RoomNetwork } from '../../room/wire/network';
import { loadNetwork } from '../../sync/network';
import type { LocalMode, RoomStore } from '../../sync/storage/room-store';
import type { SyncStatus } from '../../sync/types';
import { recall, remember } from '../app/preferences';

const everyGame: RulesLoader = async (id) =>
  (await import('../../engine/games')).GAMES.filter((game) => game.id === id);

/** A room's client as reactive state. It only mirrors the client: the room goes on the same with nothing drawn. */
export class OpenRoom {
  view: RoomView;
  /** Set while friends share the host's phone in a game with other devices. The game in `view` is then the holder's. */
  sharing: Sharing | null;
  connection: SyncStatus;
  /** Whether the room holds all that a device can, so that nothing more gets through. */
  isOverflowing = $state(false);
  /** What keeps this device from doing its duties. */
  trouble = $state<Problem | null>(null);
  /** Why the last tap did nothing. */
  refusal = $state<Problem | null>(null);
  /** Whether this device has caught up with the mailbox or with a peer. */
  hasCaughtUp = $state(false);
  /** This device's clock, as of the last tick. */
  clock = $state(Date.now());
  readonly openedAt = Date.now();
  /** Set for a room that lives on this device alone. */
  readonly mode: LocalMode | undefined;
  /** A new solo room is on its way to the deal. */
  isSettingUp = $state(false);

  /** Each command tells whether it went through. If not, `refusal` says why. */
  readonly player = commands<Player>((run) => this.attempt(this.client.session.asPlayer(run, this.localPlayer)));
  readonly host = commands<Controls>((run) => this.attempt(this.client.session.asHost(run)));
  readonly heir = commands<Succession>((run) => this.attempt(this.client.session.asHeir(run)));

  /** Rises with each update, so that whatever is read from the client is read again. */
  private revision = $state(0);
  /** In a room on one phone, the key of the person who has it. */
  private lentTo: string | null = null;
  /** Where other devices reach this site. */
  private homeUrl = $state(location.origin + location.pathname);

  /** Opens a room whose store has been claimed. Screens use the functions in opening.ts. */
  static async open(store: RoomStore, isSaved: boolean, loadRules = everyGame): Promise<OpenRoom> {
    const platform = browserPlatform({
      claim: () => Promise.resolve(store),
      isCached: isSaved,
      preferences: { recall, remember },
      modules: lazyModules(loadRules),
    });
    return new OpenRoom(await openRoom(platform, store.room), isSaved);
  }

  private constructor(
    private readonly client: RoomClient,
    readonly isSaved: boolean,
  ) {
    this.mode = client.store.room.mode;
    const { view, sharing } = this.shown();
    this.view = $state.raw(view);
    this.sharing = $state.raw(sharing);
    this.connection = $state.raw(client.sync.status());
    client.onUpdate(() => this.mirror());

    if (client.founding) {
      void this.attempt(client.founding);
      this.isSettingUp = this.mode === 'solo';
    }
    // "localhost" means another machine to everyone else.
    if (!this.mode && ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)) {
      void loadNetwork().then(({ homeUrl }) => homeUrl && (this.homeUrl = homeUrl));
    }
  }

  get id(): string {
    return this.client.store.room.id;
  }

  /** This device's public key in the room. */
  get key(): string {
    return signerFrom(this.client.store.room.seed).key;
  }

  /** The host's clock, which deadlines go by. */
  get now(): number {
    return this.clock + this.view.skew;
  }

  /** What lets someone into the room now. */
  get invitation(): Invitation {
    return this.watched.invitation();
  }

  /** The host's latest settings, or else those of the link. */
  get network(): RoomNetwork {
    return this.watched.network();
  }

  /** The address to share. */
  get link(): string {
    return this.homeUrl + fragmentOf(this.invitation);
  }

  /** The address of the room's public screen. */
  get tableLink(): string {
    return this.homeUrl + fragmentOf({ ...this.invitation, table: true });
  }

  /** The address that opens this room in another browser as this same member. */
  get privateLink(): string {
    return this.homeUrl + fragmentOf({ ...this.invitation, seed: this.identity.seed });
  }

  /** Whether this browser was given its keys by another. */
  get hasMoved(): boolean {
    return this.client.store.room.install !== '';
  }

  /** Whether the latest result is still on this device alone. */
  get isResultUnsent(): boolean {
    const result = this.ledger.record.rounds.at(-1)?.phases.at(-1)?.result;
    return result !== undefined && !this.isShared(result.id);
  }

  /** Whom the open phase waits for. */
  get nudge(): Nudge | null {
    return nudgeFor(this.ledger, this.now);
  }

  earlierGames(): Promise<EarlierGame[]> {
    return earlierGames(this.client);
  }

  /** This device's keys and the host's chain, as a code that only `passphrase` opens. */
  async backup(passphrase: string): Promise<string> {
    return (await import('../../client/backup')).backupOf(this.client, passphrase);
  }

  /** Shows the room as one of the people who share this phone sees it, or with null, as everyone may. */
  lend(key: string | null): void {
    if (this.mode) this.lentTo = key;
    else if (key === null) this.client.phone.cover();
    else this.client.phone.take(key);
    this.show();
  }

  /** Sends at once what was being held back for a few seconds. Call it when the page is being hidden. */
  sendWhatWaits(): void {
    void this.attempt(this.client.session.sendWhatWaits());
  }

  /** Bots stop taking their time, for the rest of this game. */
  hurry(): void {
    this.client.session.hurry();
  }

  /** On one phone: this phase's ballots are now on show, so the bots may go by them. */
  showBallots(index: number): void {
    this.client.session.showBallots(index);
  }

  trustClock(): void {
    this.client.session.trustClock();
  }

  /** Keeps the room going while the page's own timers are throttled. */
  tick(): void {
    this.client.tick();
  }

  reconnect(): void {
    this.client.reconnect();
  }

  close(): Promise<void> {
    return this.client.close();
  }

  // The members from here to `receive` are not for screens, and `RoomHandle` leaves them out.

  /** The client. Reading it in a component follows the room as it changes. */
  get watched(): RoomClient {
    void this.revision;
    return this.client;
  }

  get identity(): { invitation: Invitation; seed: Uint8Array } {
    return { invitation: this.invitation, seed: this.client.store.room.seed };
  }

  get ledger(): Ledger {
    return this.watched.ledger;
  }

  entries(): Envelope[] {
    return this.watched.sync.entries();
  }

  isShared(id: string): boolean {
    return this.watched.sync.isShared(id);
  }

  receive(envelopes: Envelope[]): void {
    this.client.receive(envelopes);
  }

  /** The key of the person who has the phone, unless that is its owner. `player` is then theirs. */
  private get localPlayer(): string | null {
    const holder = this.sharing?.holder;
    return holder?.lodger ? holder.key : this.lentTo;
  }

  private shown(): Shown {
    const { session, phone } = this.client;
    return this.mode ? { view: session.view(this.lentTo), sharing: null } : phone.show();
  }

  private show(): void {
    const { view, sharing } = this.shown();
    // Why a tap did nothing is only for the person who made it.
    if (sharing?.holder?.key !== this.sharing?.holder?.key) this.refusal = null;
    this.view = view;
    this.sharing = sharing;
  }

  private async attempt(work: Promise<void>): Promise<boolean> {
    const holder = this.sharing?.holder?.key;
    this.refusal = null;
    try {
      await work;
      // The next tap may come before the next update, and must build on this one.
      if (this.view.dealer) this.mirror();
      return true;
    } catch (error) {
      const problem = problemOf(error);
      if (holder === this.sharing?.holder?.key) this.refusal = problem;
      if (problem === 'unexpected') reportError(error);
      return false;
    }
  }

  private mirror(): void {
    const { client } = this;
    this.revision++;
    this.clock = Date.now();
    if (client.session.isReady) this.show();
    this.connection = reuse(this.connection, client.sync.status());
    this.isOverflowing = client.sync.isFull();
    this.hasCaughtUp = client.hasCaughtUp();
    this.trouble = client.trouble;
  }
}

/** What screens get of a room: its view and its commands, and neither its seed nor its ledger. */
export type RoomHandle = Omit<OpenRoom, 'watched' | 'identity' | 'ledger' | 'entries' | 'isShared' | 'receive'>;

export const [useRoom, provideRoom] = createContext<RoomHandle>();
