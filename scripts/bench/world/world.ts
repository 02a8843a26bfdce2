import { relayMode, type RelayModeName } from '../../../test/support/relay-modes';
import { Channels } from './channels';
import { Phone, type PhoneOptions } from './phone';
import { seededRandom, type Random } from './random';
import { MemoryRelay } from './relay';
import { indexedDbFor } from './storage';
import { Time } from './time';

export interface WorldOptions {
  /** The same seed gives the same run. */
  seed?: string;
  /** The site's relays, in the order of its network.json. */
  relays?: (RelayModeName | 'good')[];
  /** False on a Wi-Fi that keeps its clients apart: handshakes are tried, and no link comes of them. */
  hasWebrtc?: boolean;
  /** For each phone that is not given its own. */
  redrawPause?: number;
}

/** Phones that run the app, and the relays and channels between them, all in memory and in virtual time. */
export class World {
  readonly time = new Time();
  readonly indexedDb = indexedDbFor(this.time);
  readonly seed: string;
  readonly hasWebrtc: boolean;
  /** For what the players choose. */
  readonly random: Random;
  readonly relays: MemoryRelay[];
  readonly channels: Channels;
  readonly phones: Phone[] = [];
  /** What pages have passed to `reportError`. */
  readonly errors: unknown[] = [];
  private readonly redrawPause: number | undefined;

  constructor({
    seed = '1',
    relays = ['good', 'good', 'good', 'good'],
    hasWebrtc = true,
    redrawPause,
  }: WorldOptions = {}) {
    this.seed = seed;
    this.hasWebrtc = hasWebrtc;
    this.redrawPause = redrawPause;
    this.random = seededRandom(`${seed} players`);
    this.channels = new Channels(this.time, seededRandom(`${seed} channels`));
    this.relays = relays.map((name, i) => {
      const mode = name === 'good' ? undefined : relayMode(name, () => this.time.now);
      return new MemoryRelay(`wss://relay-${i + 1}.test/`, 30 + 20 * i, this.time, mode);
    });
  }

  addPhone(options: PhoneOptions = {}): Phone {
    const phone = new Phone(this, `Player ${this.phones.length + 1}`, { redrawPause: this.redrawPause, ...options });
    this.phones.push(phone);
    return phone;
  }

  resetMeters(): void {
    for (const { meter, storage } of this.phones) {
      meter.reset();
      storage.reads.reset();
    }
  }
}
