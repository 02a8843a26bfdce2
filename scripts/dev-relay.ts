import type { Server } from 'node:http';
import type { Plugin } from 'vite';
import { refuseConnection } from '../src/cli/server/http';
import { createRelay } from '../src/cli/server/relay';
import { localNetwork, sendJson } from '../src/cli/server/site';

/** Gives `npm run dev` a relay of its own, so that development never uses the public ones. */
export const devRelay = (): Plugin => ({
  name: 'nightwood:dev-relay',
  configureServer({ httpServer, middlewares }) {
    const relay = createRelay();
    middlewares.use((request, _response, next) => {
      // Vite's file server misreads ranges, and a server is free to ignore them.
      delete request.headers.range;
      next();
    });
    middlewares.use('/network.json', (_request, response) => sendJson(response, localNetwork()));
    middlewares.use('/relay', (_request, response) => relay.describe(response));
    (httpServer as Server | null)?.prependListener('upgrade', (request, socket, head) => {
      const { url = '', headers } = request;
      if (url.startsWith('/') && headers['sec-websocket-protocol']?.startsWith('vite-')) return;
      if (url === '/relay') relay.accept(request, socket, head);
      else refuseConnection(socket, url.startsWith('/') ? 404 : 400);
      // Vite's own listener comes next, and throws on a target that isn't a path.
      request.url = '/relay';
    });
  },
});
