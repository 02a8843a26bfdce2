import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { answerOn, requestText, sendRaw, startProcess, startServer, statusOf, UPGRADE } from './server-process';

const TEXT = '0123456789abcdefghij';
const folder = mkdtempSync(join(tmpdir(), 'nightwood-site-'));
mkdirSync(join(folder, 'assets'));
for (const name of ['index.html', 'a.txt', 'gone.txt', 'assets/a.js']) writeFileSync(join(folder, name), TEXT);
writeFileSync(join(folder, 'large.bin'), Buffer.alloc(20e6));
afterAll(() => rmSync(folder, { recursive: true }));

describe('the site', () => {
  let server;
  beforeAll(async () => void (server = await startServer(folder)));
  afterAll(() => server.stop());
  const get = (path, options) => fetch(server.url + path, options);

  test.each([
    ['bytes=2-4', 206, 'bytes 2-4/20', '234'],
    ['bytes=0-0', 206, 'bytes 0-0/20', '0'],
    ['bytes=-3', 206, 'bytes 17-19/20', 'hij'],
    ['bytes=-99', 206, 'bytes 0-19/20', TEXT],
    ['bytes=18-99999999999999999999999', 206, 'bytes 18-19/20', 'ij'],
    ['bytes=0-1,5-6', 200, null, TEXT],
    ['bytes=a-b', 200, null, TEXT],
    ['lines=1-2', 200, null, TEXT],
    ['bytes=20-', 416, 'bytes */20', ''],
    ['bytes=-0', 416, 'bytes */20', ''],
    ['bytes=10-5', 416, 'bytes */20', ''],
  ])('Range: %s gets %i', async (range, ...expected) => {
    const response = await get('a.txt', { headers: { range } });
    expect([response.status, response.headers.get('content-range'), await response.text()]).toEqual(expected);
  });

  test.each([
    ['GET /%E0%A4%A', 400, []],
    ['GET /a.txt%00', 400, []],
    ['GET nonsense', 400, []],
    ['GET /../a.txt', 404, []],
    ['GET /assets', 404, []],
    ['GET http://localhost/a.txt?query', 200, []],
    ['HEAD /a.txt', 200, ['Range: bytes=10-5']],
    ['GET /a.txt', 412, ['If-Match: "other"']],
    ['DELETE /a.txt', 405, []],
    ['CONNECT localhost:1', 501, []],
    ['GET /elsewhere', 404, UPGRADE],
    ['POST /relay', 405, UPGRADE],
    ['GET /relay', 400, UPGRADE.slice(0, 2)],
  ])('%s gets %i', async (line, status, headers) => {
    expect(await statusOf(server, line, ...headers)).toBe(status);
  });

  test('only what is found under assets/ may be cached for ever, and the rest is revalidated', async () => {
    const [page, asset, missing] = await Promise.all(['', 'assets/a.js', 'assets/b.js'].map((path) => get(path)));
    const caching = [page, asset, missing].map(({ headers }) => headers.get('cache-control'));
    expect(caching).toEqual(['no-cache', 'max-age=31536000, immutable', null]);
    expect(await statusOf(server, 'GET /', `If-None-Match: ${page.headers.get('etag')}`)).toBe(304);
  });

  test('a file that has vanished is not found', async () => {
    rmSync(join(folder, 'gone.txt'));
    expect((await get('gone.txt')).status).toBe(404);
  });

  test('it outlives clients that reset in the middle of an answer', async () => {
    for (const request of [['GET /large.bin'], ['GET /relay', ...UPGRADE], ['GET /elsewhere', ...UPGRADE]]) {
      const socket = sendRaw(server, requestText(...request));
      await once(socket, 'data');
      socket.resetAndDestroy();
    }
    expect(await (await get('a.txt')).text()).toBe(TEXT);
  });

  test('a few requests sent together are answered in order, and a flood is cut off', async () => {
    const few = requestText('GET /a.txt') + requestText('GET /none') + requestText('GET /', 'Connection: close');
    expect((await answerOn(sendRaw(server, few))).match(/(?<=HTTP\/1\.1 )\d+/g)).toEqual(['200', '404', '200']);
    const flood = requestText('GET /a.txt').repeat(500) + requestText('GET /', 'Connection: close');
    expect(await answerOn(sendRaw(server, flood))).toBe('');
  });

  const emptyFrame = (firstByte) => [firstByte, 0x80, 0, 0, 0, 0];
  test.each([
    ['an unknown opcode', emptyFrame(0x83)],
    ['a frame that claims an exabyte', [0x81, 0xff, 0x10, 0, 0, 0, 0, 0, 0, 0]],
    ['a message in 33 frames', [0x01, ...Array(32).fill(0)].flatMap((first) => [first, 0x81, 0, 0, 0, 0, 0x20])],
  ])('%s ends only its own socket', async (_, bytes) => {
    const socket = sendRaw(server, requestText('GET /relay', ...UPGRADE));
    await once(socket, 'data');
    socket.write(Buffer.from(bytes));
    await answerOn(socket);
    expect((await get('relay')).status).toBe(200);
  });
});

describe('the development server', () => {
  let server;
  beforeAll(async () => {
    const source = `import { createServer } from 'vite';
      import { devRelay } from './scripts/dev-relay.ts';
      const folder = ${JSON.stringify(folder)};
      const place = { configFile: false, root: folder, publicDir: folder, server: { host: '127.0.0.1', port: 0 } };
      const vite = await createServer({ ...place, plugins: [devRelay()] });
      console.log((await vite.listen()).resolvedUrls.local[0])`;
    server = await startProcess(source, 256);
  });
  afterAll(() => server.stop());

  test('a reversed range gets the whole file', async () => {
    const response = await fetch(`${server.url}a.txt`, { headers: { range: 'bytes=10-5' } });
    expect([response.status, await response.text()]).toEqual([200, TEXT]);
  });

  test('stray upgrades are refused, and the relay’s and Vite’s own are not', async () => {
    expect(await statusOf(server, 'GET *:x', ...UPGRADE)).toBe(400);
    expect(await statusOf(server, 'GET /elsewhere', ...UPGRADE)).toBe(404);
    const [relay, reloads] = [new WebSocket(`${server.url}relay`), new WebSocket(server.url, 'vite-hmr')];
    relay.on('open', () => relay.send('["REQ","all",{}]'));
    const messages = await Promise.all([relay, reloads].map(async (socket) => String(await once(socket, 'message'))));
    expect(messages).toEqual([expect.stringContaining('EOSE'), expect.stringContaining('connected')]);
    for (const socket of [relay, reloads]) socket.terminate();
  });
});
