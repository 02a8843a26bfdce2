import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';

const start = (...args) => spawnSync(process.execPath, ['scripts/start.js', ...args], { encoding: 'utf8' });

test('it serves the built app, a relay, and settings that name no outside host', { timeout: 240_000 }, async () => {
  const server = spawn(process.execPath, ['scripts/start.js', '--port', '0', '--host', '127.0.0.1']);
  onTestFinished(() => server.kill());
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
  await vi.waitUntil(() => output.includes('█') || server.exitCode !== null, { timeout: 200_000 });
  expect(output).toMatch(/On this computer: +http:/);
  const [url] = output.match(/http:\/\/127\.0\.0\.1:\d+\//);
  const get = (path) => fetch(url + path);

  const [, script] = (await (await get('')).text()).match(/src="\.\/(assets\/[^"]+\.js)"/);
  expect((await get(script)).headers.get('content-type')).toContain('javascript');
  expect(await (await get('network.json')).json()).toEqual({ version: 1, relays: ['relay'], iceServers: [] });
  expect((await get('..%2Fpackage.json')).status).toBe(404);
  expect((await fetch(url, { headers: { range: 'bytes=10-5' } })).status).toBe(416);

  const worker = await (await get('sw.js')).text();
  const { icons } = await (await get('manifest.webmanifest')).json();
  for (const { src, type } of icons) expect((await get(src)).headers.get('content-type')).toBe(type);
  for (const file of ['index.html', script, 'icon.svg']) expect(worker).toContain(`"${file}"`);
  expect(worker).not.toContain('"network.json"');

  const socket = new WebSocket(`${url.replace('http', 'ws')}relay`);
  await once(socket, 'open');
  socket.send('["REQ","all",{}]');
  expect(String((await once(socket, 'message'))[0])).toBe('["EOSE","all"]');
  socket.close();
});

test('a busy port is named, with a way forward', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address();
  const { status, stderr } = start('--port', String(port), '--host', '127.0.0.1');
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} is already in use. Choose another: npm start -- --port`);
});

test.each(['abc', '70000', '80.5', ''])('"%s" is refused as a port', (port) => {
  expect(start('--port', port)).toMatchObject({ status: 1, stderr: expect.stringContaining('is not a port') });
});

test('--help explains the options, and so does an unknown one', () => {
  expect(start('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host ADDRESS') });
  expect(start('--prot', '1')).toMatchObject({ status: 1, stderr: expect.stringMatching(/--prot[^]*Usage/) });
});
