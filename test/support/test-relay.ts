import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import { createRelay, type Relay, type RelayOptions } from '../../src/cli/server/relay';
import type { RelayMode } from './relay-modes';

export interface TestRelayOptions extends Partial<RelayOptions> {
  mode?: RelayMode;
}

/** The bundled relay. With a mode, it stands behind a proxy that passes every message through that mode. */
export function createTestRelay({ mode, ...options }: TestRelayOptions = {}): Relay {
  const relay = createRelay(options);
  return mode ? behindProxy(relay, mode) : relay;
}

function behindProxy(relay: Relay, mode: RelayMode): Relay {
  const front = new WebSocketServer({ noServer: true });
  const back = createServer().on('upgrade', relay.accept);
  const backUrl = once(back.listen(0, '127.0.0.1'), 'listening').then(
    () => `ws://127.0.0.1:${(back.address() as AddressInfo).port}`,
  );

  function join(client: WebSocket, upstream: WebSocket, address: string): void {
    const { fromClient, fromRelay } = mode.connect({
      address,
      toClient: (message) => client.send(JSON.stringify(message)),
      toRelay: (message) => upstream.send(JSON.stringify(message)),
    });
    upstream.on('message', (data) => fromRelay(JSON.parse(String(data))));
    client.on('message', (data) => fromClient(JSON.parse(String(data))));
    client.on('error', () => client.terminate());
  }

  return {
    // The client's socket opens last, so that none of its messages has to wait.
    async accept(request, stream, head) {
      stream.on('error', () => stream.destroy());
      const upstream = new WebSocket(await backUrl);
      upstream.on('error', () => stream.destroy()).on('close', () => stream.destroy());
      upstream.on('open', () => {
        if (stream.destroyed) return upstream.terminate();
        stream.on('close', () => upstream.close());
        const address = request.socket.remoteAddress ?? '';
        front.handleUpgrade(request, stream, head, (client) => join(client, upstream, address));
      });
    },
    describe: relay.describe,
    close() {
      relay.close();
      front.close();
      void backUrl.then(() => back.close().closeAllConnections());
    },
  };
}
