import type { Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from '../setup/command.js';
import type { Lab } from './lab';

/** The stock server listens on every interface, and doesn't tell which port it was given. */
const ON_LOOPBACK = `
  import { Server } from 'node:http';
  const { listen } = Server.prototype;
  Server.prototype.listen = function () {
    return listen.call(this, 0, '127.0.0.1', () => process.send(this.address().port));
  };
  process.on('disconnect', () => process.exit());`;

/** Opens `size` pages in one room of stock y-webrtc, fully meshed through its own signalling server. */
export async function stockRoom(lab: Lab, size: number) {
  const preload = `data:text/javascript,${encodeURIComponent(ON_LOOPBACK)}`;
  const server = spawn(process.execPath, ['--import', preload, 'node_modules/y-webrtc/bin/server.js'], {
    cwd: ROOT,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  server.unref();
  const [port] = (await once(server, 'message')) as [number];
  server.channel?.unref();

  const enter = (page: Page) => lab.visit(page, 'webrtc', { signalling: `ws://127.0.0.1:${port}` });
  const pages = await lab.newCrowd(size);
  for (const [earlier, page] of pages.entries()) {
    await enter(page);
    await page.waitForFunction((peers) => stock.peers() === peers, earlier, { polling: 50 });
  }
  return {
    pages,
    enter,
    async leave(page: Page) {
      await page.evaluate(() => stock.leave());
      for (const each of pages) await each.waitForFunction((rest) => stock.peers() === rest, size - 1, { polling: 50 });
    },
    async close() {
      await pages[0]?.context().close();
      server.kill();
    },
  };
}
