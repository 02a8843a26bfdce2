import { ObservableV2 } from 'lib0/observable';

type Listener = (...values: unknown[]) => void;

/**
 * What simple-peer extends in the built app, in place of Node's stream (see scripts/slim-peer.ts). It has the events,
 * and a reading side that can be paused. Nothing is ever written to it: frames go straight to the data channel.
 */
export class Duplex {
  readonly _readableState = { ended: true };
  readonly _writableState = { finished: true };
  readonly #events = new ObservableV2<Record<string, Listener>>();
  /** Null while reading. */
  #unread: Uint8Array[] | null = null;

  on(event: string, listener: Listener): void {
    this.#events.on(event, listener);
  }

  once(event: string, listener: Listener): void {
    this.#events.once(event, listener);
  }

  removeListener(event: string, listener: Listener): void {
    this.#events.off(event, listener);
  }

  removeAllListeners(event: string): void {
    this.#events._observers.delete(event);
  }

  emit(event: string, ...values: unknown[]): void {
    this.#events.emit(event, values);
  }

  /** A peer may also send text, which is no frame. */
  push(data: Uint8Array | string): void {
    if (typeof data === 'string') return;
    if (this.#unread) this.#unread.push(data);
    else this.emit('data', data);
  }

  pause(): void {
    this.#unread ??= [];
  }

  /** Not at once, as in Node: the caller may still be setting up. */
  resume(): void {
    queueMicrotask(() => {
      const unread = this.#unread ?? [];
      this.#unread = null;
      for (const data of unread) this.push(data);
    });
  }
}
