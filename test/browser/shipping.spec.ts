import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as app from '../support/app';
import { expect, test } from '../support/browser';

const folder = mkdtempSync(join(tmpdir(), 'nightwood-shipping-'));
let server;
test.afterAll(() => {
  server?.kill();
  rmSync(folder, { recursive: true });
});

test('the packed command installs with nothing else, and serves a playable game @long', async ({ newPlayer }) => {
  const env = { ...process.env, SITE_URL: 'https://example.org/games' };
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { env });
  const [file] = readdirSync(folder);
  execFileSync('npm', ['install', '--global', '--offline', '--prefix', folder, `./${file}`], { cwd: folder });
  const command = join(folder, 'bin', 'nightwood');
  const run = (...args) => spawnSync(command, args, { cwd: folder, encoding: 'utf8' });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: nightwood [--port N]') });

  server = spawn(command, ['--port', '0', '--host', '127.0.0.1'], { cwd: folder });
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
  await expect.poll(() => output).toContain('█');
  const [url, port] = output.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(run('--port', port, '--host', '127.0.0.1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use. Choose another: nightwood --port`),
  });

  expect(await (await fetch(url)).text()).toContain('"og:image" content="https://example.org/games/preview.jpg"');
  const { icons, screenshots } = await (await fetch(`${url}manifest.webmanifest`)).json();
  for (const path of ['preview.jpg', ...[...icons, ...screenshots].map(({ src }) => src)]) {
    expect((await fetch(url + path)).headers.get('content-type'), path).toMatch(/^image\//);
  }

  const { people, host } = await app.gather(newPlayer, url, ['Ann', 'Boris']);
  await app.button(host.page, 'Fill up with 5 bots').click();
  await app.deal(people);
  await app.allReady(people);
  await app.everyoneSees(people, 'Day 1');
});
