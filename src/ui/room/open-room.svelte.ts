import { createContext } from 'svelte';
import { botFor } from '../../bots';
import type { Envelope } from '../../crypto/envelope';
import { boxFrom, signingKeyOf, type Box } from '../../crypto/keys';
import { GAMES } from '../../engine/games';
import { RoomError, type RoomProblem } from '../../room/device/device';
import { admitAll } from '../../room/log/admission';
import type { Host } from '../../room/host/host';
import { defaultTerms } from '../../room/host/terms';
import { Ledger } from '../../room/ledger';
import { fragmentOf, type Invitation } from '../../room/link';
import type { RoomNetwork } from '../../room/wire/network';
import type { Succession } from '../../room/player/succession';
import type { Player } from '../../room/player/player';
import { Session } from '../../room/session';
import { reuse } from '../../room/view/reuse';
import type { RoomView } from '../../room/view/types';
import type { Sync, SyncStatus } from '../../sync';
import { loadNetwork } from '../../sync/network';
import {
  StorageError,
  type LocalMode,
  type RoomSummary,
  type StorageProblem,
  type RoomStore,
} from '../../sync/storage/room-store';
import { Delivered } from './delivered';
import { commands } from '../../client/commands';
import { earlierGames, type EarlierGame } from '../../client/earlier-games';
import { wireLocally } from '../../client/local-wiring';
import { givenSecrets } from '../../client/secrets';
import { wire, type Wiring } from '../../client/wiring';

const TICK_MS = 500;
/** The least time between two redraws, so that a burst of entries is not drawn one by one. */
const REDRAW_MS = 16;

export type Problem = RoomProblem | StorageProblem | 'unexpected';

const problemOf = (error: unknown): Problem =>
  error instanceof RoomError || error instanceof StorageError ? error.problem : 'unexpected';

function summaryOf({ stage, members, isHost, standing }: RoomView): RoomSummary | null {
  if (!('terms' in stage)) return null;
  return {
    game: stage.terms.game,
    hostName: members.find((member) => member.isHost)?.name ?? '',
    isHost,
    stage: stage.kind !== 'play' ? 'lobby' : stage.play.now.turn.winner ? 'over' : 'play',
    ...(standing === 'left' && { hasLeft: true }),
  };
}

/** A room that is open in this tab: its session, joined to real carriers and a real clock, as reactive state. */
export class OpenRoom {
  view: RoomView;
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
  readonly delivered: Delivered;
  /** A new solo room is on its way to the deal. */
  isSettingUp = $state(false);

  /** Each command tells whether it went through. If not, `refusal` says why. */
  readonly player = commands<Player>((run) => this.attempt(this.session.asPlayer(run, this.borrower)));
  readonly host = commands<Host>((run) => this.attempt(this.session.asHost(run)));
  readonly heir = commands<Succession>((run) => this.attempt(this.session.asHeir(run)));

  private readonly session: Session;
  private readonly sync: Sync;
  private readonly ticker: ReturnType<typeof setInterval>;
  private redrawing: ReturnType<typeof setTimeout> | undefined;
  private drawnAt = 0;
  /** Rises with each redraw, for screens that look past the view. */
  private revision = $state(0);
  private described = '';
  /** Of the people who share this phone, the key of the one who has it. `view` and `player` are then theirs. */
  private borrower: string | null = null;
  /** Where other devices reach this site. */
  private homeUrl = $state(location.origin + location.pathname);

  static async open(roomStore: RoomStore, isSaved: boolean): Promise<OpenRoom> {
    const ledger = new Ledger(roomStore.room.invitation.host, { hostPin: roomStore.room.invitation.pin });
    const key = signingKeyOf(roomStore.room.seed);
    const wiring = roomStore.room.mode ? wireLocally(roomStore) : await wire(roomStore, ledger, isSaved);
    ledger.remember(roomStore.room.pins ?? []);
    ledger.add(wiring.sync.entries());
    const box = boxFrom(roomStore.room.seed);
    await box.prepare(...ledger.record.rounds.slice(-1).flatMap(({ table }) => table?.box ?? []));
    return new OpenRoom(roomStore, isSaved, ledger, wiring, { key: await key, box });
  }

  private constructor(
    private readonly roomStore: RoomStore,
    readonly isSaved: boolean,
    private readonly book: Ledger,
    private readonly wiring: Wiring,
    keys: { key: string; box: Box },
  ) {
    const sync = (this.sync = wiring.sync);
    const { seed, install, summary, mode, invitation, pins } = roomStore.room;
    this.mode = mode;
    this.delivered = new Delivered(roomStore.room.id);
    const onChange = () =>
      void (this.redrawing ??= setTimeout(() => this.redraw(), this.drawnAt + REDRAW_MS - performance.now()));
    this.session = new Session({
      ledger: book,
      seed,
      ...keys,
      install,
      secrets: givenSecrets(roomStore),
      pins: pins ?? (invitation.pin ? [invitation.pin] : []),
      games: GAMES,
      botFor,
      isUntimed: mode !== undefined,
      carrier: { ...sync, isShared: (id) => sync.isShared(id) || this.delivered.has(id) },
      durableStore: roomStore,
      clock: () => Date.now(),
      steadyClock: () => performance.now(),
      onChange,
    });
    this.view = $state.raw(this.session.view());
    this.connection = $state.raw(sync.status());
    wiring.steer(this.view);

    let peers = 0;
    sync.onStatus(() => {
      if (sync.status().peers > peers) this.session.greet();
      peers = sync.status().peers;
      onChange();
    });
    this.ticker = setInterval(() => {
      this.clock = Date.now();
      this.session.tick();
    }, TICK_MS);

    const firstGame = GAMES.find(({ id }) => id === summary?.game);
    // A founder who has lost the cache also has no chain, but remembers one.
    if (firstGame && !pins?.length && !invitation.pin && this.view.isHost && this.view.stage.kind === 'searching') {
      void this.host.configure((terms) => terms, defaultTerms(firstGame));
      this.isSettingUp = mode === 'solo';
    }
    // "localhost" means another machine to everyone else.
    if (!mode && ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)) {
      void loadNetwork().then(({ homeUrl }) => homeUrl && (this.homeUrl = homeUrl));
    }
  }

  get id(): string {
    return this.roomStore.room.id;
  }

  /** The host's clock, which deadlines go by. */
  get now(): number {
    return this.clock + this.view.skew;
  }

  /** The host's latest settings, or else those of the link. */
  get network(): RoomNetwork {
    return this.identity.invitation.network;
  }

  /** The address to share. */
  get link(): string {
    return this.homeUrl + fragmentOf(this.identity.invitation);
  }

  /** The address of the room's public screen. */
  get tableLink(): string {
    return this.homeUrl + fragmentOf({ ...this.identity.invitation, table: true });
  }

  /** What opens this room in another browser as this same member. */
  get identity(): { invitation: Invitation; seed: Uint8Array } {
    return { invitation: this.wiring.invitation(this.view), seed: this.roomStore.room.seed };
  }

  get ledger(): Ledger {
    void this.revision;
    return this.book;
  }

  entries(): Envelope[] {
    void this.revision;
    return this.sync.entries();
  }

  isShared(id: string): boolean {
    void this.revision;
    return this.sync.isShared(id);
  }

  earlierGames(): Promise<EarlierGame[]> {
    return earlierGames(this.id, this.book, this.session);
  }

  /** Whether this browser was given its keys by another. */
  get hasMoved(): boolean {
    return this.roomStore.room.install !== '';
  }

  /** Takes entries that came by hand, within the same limits as any. The caller has verified them. */
  receive(envelopes: Envelope[]): void {
    admitAll(this.ledger.admission, envelopes, (batch) => this.sync.add(batch));
  }

  /** Shows the room as one of the people who share this phone sees it, or with null, as everyone may. */
  lend(key: string | null): void {
    this.borrower = key;
    this.view = this.session.view(key);
  }

  /** Bots stop taking their time, for the rest of this game. */
  hurry(): void {
    this.session.hurry();
  }

  reconnect(): void {
    this.sync.reconnect();
    this.session.tick();
  }

  async close(): Promise<void> {
    clearInterval(this.ticker);
    this.session.stop();
    this.roomStore.close();
    await this.sync.close();
  }

  private async attempt(work: Promise<void>): Promise<boolean> {
    this.refusal = null;
    try {
      await work;
      return true;
    } catch (error) {
      this.refusal = problemOf(error);
      if (this.refusal === 'unexpected') reportError(error);
      return false;
    }
  }

  private redraw(): void {
    this.redrawing = undefined;
    this.drawnAt = performance.now();
    this.revision++;
    this.clock = Date.now();
    this.view = this.session.view(this.borrower);
    this.wiring.steer(this.view);
    this.connection = reuse(this.connection, this.sync.status());
    this.isOverflowing = this.sync.isFull();
    const { mailbox, peer } = this.sync.collected();
    this.hasCaughtUp = peer || mailbox === 'done';
    const trouble = this.session.trouble === null ? null : problemOf(this.session.trouble);
    if (trouble === 'unexpected' && this.trouble !== trouble) reportError(this.session.trouble);
    this.trouble = trouble;

    const summary = this.borrower === null && summaryOf(this.view);
    if (summary && JSON.stringify(summary) !== this.described) {
      this.described = JSON.stringify(summary);
      // It only labels the room on the home screen.
      this.roomStore.describe(summary).catch(() => undefined);
    }
  }
}

export const [useRoom, provideRoom] = createContext<OpenRoom>();
