import type { WebSocket } from 'ws';

/** Roughly what an item costs in memory besides its content. */
const ITEM_BYTES = 512;

export interface QueueLimits {
  /** A socket for which more than this is waiting is dropped. */
  maxQueuedBytesPerSocket: number;
  /** While more than this is waiting in all, the socket that has gone longest without taking a message is dropped. */
  maxQueuedBytes: number;
}

interface Queue {
  items: { messages: Iterator<string, void>; bytes: number }[];
  /** What the items hold, and the message that is being written. */
  bytes: number;
}

/**
 * What the relay has yet to send. A socket is handed its next message only when the operating system has taken the
 * last, so a slow reader sets its own pace, and one that has stopped costs no more than its queue.
 */
export class SendQueues {
  /** Only sockets that are being written to. The one that has waited longest comes first. */
  readonly #queues = new Map<WebSocket, Queue>();
  readonly #limits: QueueLimits;
  #bytes = 0;

  constructor(limits: QueueLimits) {
    this.#limits = limits;
  }

  send(socket: WebSocket, message: unknown[]): void {
    const text = JSON.stringify(message);
    this.sendLazily(socket, [text].values(), Buffer.byteLength(text));
  }

  /** Queues messages that are made only as their turn comes. `heldBytes` is the memory that they need until then. */
  sendLazily(socket: WebSocket, messages: Iterator<string, void>, heldBytes: number): void {
    if (socket.readyState !== socket.OPEN) return;
    const isWriting = this.#queues.has(socket);
    const queue = this.#queues.get(socket) ?? { items: [], bytes: 0 };
    const bytes = heldBytes + ITEM_BYTES;
    this.#queues.set(socket, queue);
    queue.items.push({ messages, bytes });
    this.#count(queue, bytes);
    if (isWriting) this.#enforceLimits(socket, queue);
    else this.#writeNext(socket, queue);
  }

  /** Ends the connection, and frees what was waiting for it. */
  drop(socket: WebSocket): void {
    this.#bytes -= this.#queues.get(socket)?.bytes ?? 0;
    this.#queues.get(socket)?.items.splice(0);
    this.#queues.delete(socket);
    // A closing handshake would wait behind all that the socket hasn't read.
    socket.terminate();
  }

  #writeNext(socket: WebSocket, queue: Queue): void {
    this.#queues.delete(socket);
    const message = this.#takeNext(queue);
    if (!message) return;
    this.#queues.set(socket, queue);
    this.#count(queue, message.length);
    socket.send(message, { binary: false }, (error) => {
      if (error) return this.drop(socket);
      if (!this.#queues.has(socket)) return;
      this.#count(queue, -message.length);
      this.#writeNext(socket, queue);
    });
    this.#enforceLimits(socket, queue);
  }

  #takeNext(queue: Queue): Buffer | undefined {
    for (let item = queue.items[0]; item; item = queue.items[0]) {
      const next = item.messages.next();
      if (!next.done) return Buffer.from(next.value);
      queue.items.shift();
      this.#count(queue, -item.bytes);
    }
    return undefined;
  }

  #count(queue: Queue, bytes: number): void {
    queue.bytes += bytes;
    this.#bytes += bytes;
  }

  #enforceLimits(socket: WebSocket, queue: Queue): void {
    if (queue.bytes > this.#limits.maxQueuedBytesPerSocket) this.drop(socket);
    for (const slowest of this.#queues.keys()) {
      if (this.#bytes <= this.#limits.maxQueuedBytes) break;
      this.drop(slowest);
    }
  }
}
