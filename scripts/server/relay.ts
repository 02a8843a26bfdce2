import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { BroadcastPlugin, ClientContext, HandleMessagePlugin } from '@nostr-relay/common';
import { createOutgoingEventMessage } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import * as v from 'valibot';
import { WebSocketServer } from 'ws';
import { EventStore, matches, type StoreOptions } from './event-store';

export interface RelayOptions extends StoreOptions {
  /** In bytes. A longer message ends the connection. */
  largestMessage: number;
}

const DEFAULTS: RelayOptions = {
  largestMessage: 128 * 1024,
  mostBytes: 64 * 2 ** 20,
  mostEventsAQuery: 500,
  now: () => Date.now(),
};

const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Strings = v.array(v.string());
const Event = v.object({
  id: v.string(),
  pubkey: v.string(),
  sig: v.string(),
  kind: Whole,
  created_at: Whole,
  tags: v.array(Strings),
  content: v.string(),
});
const Filter = v.objectWithRest(
  { kinds: v.optional(v.array(Whole)), since: v.optional(Whole), until: v.optional(Whole), limit: v.optional(Whole) },
  Strings,
);
const Message = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.tuple([v.literal('EVENT'), Event]),
    v.tupleWithRest([v.literal('REQ'), v.string()], Filter),
    v.tuple([v.literal('CLOSE'), v.string()]),
  ]),
);

/** The library's own broadcast ignores a filter's tags, and so would send every room's events to everybody. */
function broadcastByTags(server: WebSocketServer): HandleMessagePlugin & BroadcastPlugin {
  const contexts = new WeakMap<object, ClientContext>();
  return {
    handleMessage(context, _message, next) {
      contexts.set(context.client, context);
      return next();
    },
    broadcast(event) {
      for (const socket of server.clients) {
        const context = contexts.get(socket);
        context?.subscriptions.forEach((filters, id) => {
          if (filters.some((each) => matches(each, event))) context.sendMessage(createOutgoingEventMessage(id, event));
        });
      }
      return Promise.resolve();
    },
  };
}

export interface Relay {
  /** Takes over an HTTP request that asks to become a WebSocket. */
  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Answers a plain HTTP request with the relay's NIP-11 document. */
  describe(response: ServerResponse): void;
  close(): void;
}

/** A Nostr relay that keeps nothing on disk. */
export function createRelay(changes: Partial<RelayOptions> = {}): Relay {
  const options = { ...DEFAULTS, ...changes };
  const server = new WebSocketServer({ noServer: true, maxPayload: options.largestMessage });
  const relay = new NostrRelay(new EventStore(options), { filterResultCacheTtl: 0, eventHandlingResultCacheTtl: 0 });
  relay.register(broadcastByTags(server));

  return {
    accept(request, stream, head) {
      server.handleUpgrade(request, stream, head, (socket) => {
        const refuse = () => socket.send(JSON.stringify(['NOTICE', 'invalid: not a message of NIP-01']));
        relay.handleConnection(socket);
        socket.on('error', () => socket.terminate());
        socket.on('close', () => relay.handleDisconnect(socket));
        socket.on('message', (data: Buffer) => {
          const message = v.safeParse(Message, data.toString());
          if (message.success) relay.handleMessage(socket, message.output).catch(refuse);
          else refuse();
        });
      });
    },
    describe(response) {
      response.writeHead(200, {
        'content-type': 'application/nostr+json',
        'access-control-allow-origin': '*',
        'access-control-allow-headers': '*',
        'access-control-allow-methods': 'GET',
      });
      const limitation = { max_message_length: options.largestMessage, max_limit: options.mostEventsAQuery };
      response.end(JSON.stringify({ name: 'Nightwood', supported_nips: [1, 11, 40], limitation }));
    },
    close() {
      for (const socket of server.clients) socket.terminate();
      server.close();
      void relay.destroy();
    },
  };
}
