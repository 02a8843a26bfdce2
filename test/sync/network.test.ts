import { readFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { loadNetwork } from '../../src/sync/network';

const FILE = { version: 1, relays: ['relay'], iceServers: [{ urls: 'stun:stun.test' }], homeUrl: 'http://home.test/' };
const NETWORK = { relays: ['wss://site.test/game/relay'], iceServers: FILE.iceServers, homeUrl: FILE.homeUrl };

const serve = (text) => vi.stubGlobal('fetch', async () => new Response(text));
const goOffline = () => vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('location', { href: 'https://site.test/game/#secret' });
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  serve(JSON.stringify(FILE));
});

test('relays are resolved against the page, and those that are no WebSocket address are left out', async () => {
  serve(JSON.stringify({ ...FILE, relays: ['relay', './relay', 'http://other.test', 'mailto:a@b.test', 'wss://'] }));
  expect((await loadNetwork()).relays).toEqual(['wss://site.test/game/relay', 'ws://other.test/']);
});

test.each(['utf8', 'utf16le'])('a file in %s with a byte order mark is read', async (encoding) => {
  serve(Buffer.from(`\ufeff${JSON.stringify(FILE)}`, encoding));
  expect(await loadNetwork()).toEqual(NETWORK);
});

test.each([
  ['the network is gone', goOffline],
  ['a captive portal answers', () => serve('<html>')],
  ['the file is of another version', () => serve(JSON.stringify({ ...FILE, version: 2, relays: [] }))],
  ['the file has a mistake', () => serve(JSON.stringify({ ...FILE, iceServers: [{ urls: 'stun.test' }] }))],
])('when %s, the last good copy is used', async (_, spoil) => {
  expect(await loadNetwork()).toEqual(NETWORK);
  spoil();
  expect(await loadNetwork()).toEqual(NETWORK);
});

test('a TURN server with no name or password is left out, and the others are kept', async () => {
  const good = [...FILE.iceServers, { urls: 'turn:a.test', username: 'ann', credential: 'secret' }];
  const bad = [{ urls: 'turn:b.test', username: 'ann' }, { urls: ['stun:c.test', 'turns:c.test'] }];
  serve(JSON.stringify({ ...FILE, iceServers: [...bad, ...good] }));
  expect((await loadNetwork()).iceServers).toEqual(good);
});

test('blocked storage costs only the copy', async () => {
  vi.stubGlobal('localStorage', undefined);
  expect(await loadNetwork()).toEqual(NETWORK);
  goOffline();
  expect(await loadNetwork()).toEqual({ relays: [], iceServers: [] });
});

test('the file that ships is valid, and names several secure relays', async () => {
  serve(readFileSync('public/network.json', 'utf8'));
  const { relays } = await loadNetwork();
  expect(relays.filter((url) => url.startsWith('wss://')).length).toBeGreaterThan(2);
  expect(relays.slice(0, 3), 'where format 1 rooms have their mail').toContain('wss://relay.primal.net/');
});

test('a relay that the site drops is remembered for two weeks', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  await loadNetwork();
  serve(JSON.stringify({ ...FILE, relays: ['wss://new.test'] }));
  for (const formerRelays of [NETWORK.relays, NETWORK.relays, undefined]) {
    expect(await loadNetwork()).toEqual({ ...NETWORK, relays: ['wss://new.test/'], formerRelays });
    vi.setSystemTime(Date.now() + 8 * 86_400_000);
  }
});
