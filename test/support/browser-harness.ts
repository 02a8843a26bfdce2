import { expect, type Page } from '@playwright/test';
import { fromBase64Url, randomBytes, toBase64Url } from '../../src/crypto/bytes';
import type { SyncStatus } from '../../src/sync/types';
import type { TestSite } from './browser-site';

export interface RoomKeys {
  room: string;
  secret: Uint8Array;
  /** To meet the app, give its site's `relay.url`. */
  relays?: string[];
  cache?: boolean;
  /** Off unless asked for, so that what arrives has come over WebRTC. */
  mailbox?: boolean;
  isHub?: boolean;
}

export const newRoom = (options: Partial<RoomKeys> = {}): RoomKeys => ({
  room: toBase64Url(randomBytes(16)),
  secret: randomBytes(32),
  ...options,
});

/** Drives a bare `Sync` in `page`. The site comes from `newSite({ serves: 'harness' })`. */
export async function openHarness(page: Page, site: TestSite) {
  await page.goto(site.url);
  const status = (): Promise<SyncStatus> => page.evaluate(() => window.harness.status);
  /** In the order reported, repeats included. */
  const ids = (): Promise<string[]> => page.evaluate(() => window.harness.reported);
  return {
    page,
    /** Leaves the room it was in, if any. Also call it again after a reload. */
    join: (keys: RoomKeys) =>
      page.evaluate((it) => window.harness.join(it), { ...keys, secret: toBase64Url(keys.secret) }),
    leave: () => page.evaluate(() => window.harness.sync.close()),
    add: (entries: Uint8Array[]) => page.evaluate((texts) => window.harness.add(texts), entries.map(toBase64Url)),
    entries: async (): Promise<Uint8Array[]> =>
      (await page.evaluate(() => window.harness.entries())).map(fromBase64Url),
    ids,
    isShared: (id: string): Promise<boolean> => page.evaluate((it) => window.harness.sync.isShared(it), id),
    broadcast: (text: string) => page.evaluate((it) => window.harness.sync.shout(new TextEncoder().encode(it)), text),
    broadcasts: (): Promise<string[]> => page.evaluate(() => window.harness.broadcasts),
    status,
    untilStatus: (expected: Partial<SyncStatus>) =>
      expect.poll(status, { intervals: [100], timeout: 60_000 }).toMatchObject(expected),
    untilHolds: (id: string) => expect.poll(ids, { intervals: [100] }).toContain(id),
  };
}
