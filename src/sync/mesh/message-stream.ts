import { LIMITS } from '../limits';
import { reassembler, toFrames } from './frames';
import { decodeMessage, encodeMessage, type Header, type Message } from './messages';

/** An ordered, reliable pipe of frames to one peer: a WebRTC data channel, or a test's stand-in for one. */
export interface DataChannel {
  send(frame: Uint8Array): void;
  /** While true, nothing should be sent. `drained` is called when that ends. */
  isCongested(): boolean;
  listen(listener: { frame(frame: Uint8Array): void; drained(): void }): void;
  close(): void;
}

const REPLIES = { list: 'listed', fetch: 'fetched' } as const;
type Request = Extract<Header, { type: keyof typeof REPLIES }>;

/** Sends and receives whole messages over a data channel, with framing, back-pressure and request/reply. */
export interface MessageStream {
  send(header: Header, body?: Uint8Array): void;
  /** Whether so much is queued that optional messages should be skipped. */
  isBacklogged(): boolean;
  /** Sends a request and awaits its reply. Only one may be pending. Resolves to null if the stream ends first. */
  request<Sent extends Request>(header: Sent): Promise<Message<(typeof REPLIES)[Sent['type']]> | null>;
  /** Stops using the channel. Closing the channel is left to its owner. */
  end(): void;
}

export function openMessageStream(
  channel: DataChannel,
  on: { heard(): void; message(message: Message): void },
): MessageStream {
  const reassemble = reassembler();
  const queue: Uint8Array[] = [];
  let queuedBytes = 0;
  let awaited: { type: Header['type']; resolve(reply: Message | null): void } | null = null;
  let hasEnded = false;

  function flush() {
    while (!channel.isCongested()) {
      const frame = queue.shift();
      if (!frame) return;
      queuedBytes -= frame.length;
      channel.send(frame);
    }
  }

  function send(header: Header, body?: Uint8Array) {
    if (hasEnded) return;
    // Only a peer that keeps requesting and never reads can fill the queue.
    if (queuedBytes > LIMITS.queueBytes) return channel.close();
    for (const frame of toFrames(encodeMessage(header, body))) {
      queue.push(frame);
      queuedBytes += frame.length;
    }
    flush();
  }

  function settle(reply: Message | null) {
    awaited?.resolve(reply);
    awaited = null;
  }

  channel.listen({
    drained: flush,
    frame(frame) {
      if (hasEnded) return;
      on.heard();
      const bytes = reassemble(frame);
      const message = bytes && decodeMessage(bytes);
      if (!message) return;
      if (message.type === awaited?.type) settle(message);
      else on.message(message);
    },
  });

  return {
    send,
    isBacklogged: () => queuedBytes > LIMITS.queueBytes / 2,
    request: (header) =>
      new Promise((resolve) => {
        if (hasEnded) return resolve(null);
        awaited = { type: REPLIES[header.type], resolve: resolve as (reply: Message | null) => void };
        send(header);
      }),
    end() {
      hasEnded = true;
      queue.length = 0;
      settle(null);
    },
  };
}
