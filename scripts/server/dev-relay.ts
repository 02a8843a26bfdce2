import type { Server } from 'node:http';
import type { Plugin } from 'vite';
import { createRelay } from './relay';
import { localNetwork, sendJson } from './site';

/** Gives `npm run dev` a relay of its own, so that development never leans on the public ones. */
export const devRelay = (): Plugin => ({
  name: 'nightwood:dev-relay',
  configureServer({ httpServer, middlewares }) {
    const relay = createRelay();
    middlewares.use('/network.json', (_request, response) => sendJson(response, localNetwork()));
    middlewares.use('/relay', (_request, response) => relay.describe(response));
    (httpServer as Server | null)?.on('upgrade', (request, socket, head) => {
      if (request.url === '/relay') relay.accept(request, socket, head);
    });
  },
});
