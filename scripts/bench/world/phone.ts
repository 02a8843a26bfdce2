import type { Invitation } from '../../../src/room/link';
import type { PlayView } from '../../../src/room/view/types';
import type { OpenRoom } from '../../../src/ui/room/open-room.svelte';
import { Meter } from './meter';
import { loadPage, type Page } from './page';
import { seededRandom, type Random } from './random';
import { Storage } from './storage';
import type { World } from './world';

export interface PhoneOptions {
  /**
   * Its pages find the room's entries in memory, already read, and not in the cache. That makes a page load many times
   * quicker to simulate. Keys, read cursors and all else come from storage as usual.
   */
  skipsCache?: boolean;
  /** The least time between two workings-out of its screen, in place of the app's own. */
  redrawPause?: number;
}

/** One browser, with at most one page of the app open. What it starts goes on only while the world's time passes. */
export class Phone {
  /** Its messages, as "up" or "down", then "relay" or "peer", then what they were. */
  readonly meter = new Meter();
  readonly storage: Storage;
  readonly random: Random;
  readonly memory: Map<string, unknown> | null;
  readonly redrawPause: number | undefined;
  /** Whether its next page can link to others. */
  isReachable: boolean;
  private page: Page | null = null;
  private opened: OpenRoom | null = null;

  constructor(
    private readonly world: World,
    readonly name: string,
    { skipsCache = false, redrawPause }: PhoneOptions,
  ) {
    this.storage = new Storage(world.indexedDb);
    this.random = seededRandom(`${world.seed} ${name}`);
    this.memory = skipsCache ? new Map() : null;
    this.redrawPause = redrawPause;
    this.isReachable = world.hasWebrtc;
  }

  get isOpen(): boolean {
    return this.opened !== null;
  }

  get room(): OpenRoom {
    if (!this.opened) throw new Error(`${this.name} has no room open`);
    return this.opened;
  }

  get app(): Page['app'] {
    return (this.page ??= loadPage(this.world, this)).app;
  }

  /** The game on its screen. */
  get play(): PlayView | null {
    const { stage } = this.room.view;
    return stage.kind === 'play' ? stage.play : null;
  }

  /** Loads a page, unless one is loaded, and opens the room in it. */
  async open(invitation: Invitation): Promise<void> {
    this.opened = await this.app.openRoom(invitation);
  }

  async close(): Promise<void> {
    const { page } = this;
    this.page = this.opened = null;
    await page?.close();
  }
}
