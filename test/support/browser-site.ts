import { cpSync, mkdtempSync } from 'node:fs';
import { localNetwork, startSite } from '../../src/cli/server/site';
import { built, type SOURCES } from './browser-builds';
import type { RelayMode } from './relay-modes';
import { createTestRelay, type TestRelayOptions } from './test-relay';

function copyOf(folder: string) {
  const copy = mkdtempSync(`${folder}.copy-`);
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export interface SiteOptions {
  /** The app, or the page that holds nothing but src/sync. */
  serves?: keyof typeof SOURCES;
  /** A sub-path, with a slash at each end. */
  path?: string;
  /** Serve from an origin that is not a secure context, as on a home network. */
  plainHttp?: boolean;
  /** Serve a copy of the build, which the test may change. */
  ownCopy?: boolean;
  /** The clock of the site and its relay. */
  now?: () => number;
  /** In place of the local server's own. */
  headers?: Record<string, string>;
  /** Makes the site's relay behave like one of the public ones. */
  relayMode?: RelayMode;
}

export type TestSite = Awaited<ReturnType<typeof openSite>>;

export async function openSite({
  serves = 'app',
  path = '/',
  plainHttp = false,
  ownCopy = false,
  now = Date.now,
  headers,
  relayMode,
}: SiteOptions = {}) {
  const folder = ownCopy ? copyOf(built(serves)) : built(serves);
  async function start(port: number) {
    const started = await startSite({
      folder,
      path,
      host: '127.0.0.1',
      port,
      now,
      headers,
      network: () => site.network,
    });
    started.relay?.close();
    started.relay = createTestRelay({ now, mode: relayMode });
    return started;
  }
  let server = await start(0);
  const site = {
    folder,
    url: `http://${plainHttp ? 'nightwood.test' : '127.0.0.1'}:${server.port}${path}`,
    /** What the site serves as network.json. A test may change it. */
    network: localNetwork(),
    relay: {
      url: `ws://127.0.0.1:${server.port}${path}relay`,
      /** Drops its connections, refuses new ones and forgets its events. The pages are still served. */
      stop() {
        server.relay?.close();
        server.relay = null;
      },
      start(options: TestRelayOptions = {}) {
        server.relay ??= createTestRelay({ now, mode: relayMode, ...options });
      },
    },
    /** Serves the folder as it is now, at the same address. */
    async redeploy() {
      await server.close();
      server = await start(server.port);
    },
    close: () => server.close(),
  };
  return site;
}
