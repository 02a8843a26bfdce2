import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { roomToFound } from '../../src/client/founding';
import { openRoom } from '../../src/client/open-room';
import { nodePlatform } from '../../src/client/platforms/node';
import { GAME_IDS } from '../../src/engine/games';
import { writeGameFile } from '../../src/room/codes/game-file';
import { fragmentOf } from '../../src/room/link';
import { fixturesOf } from '../released/fixtures';
import * as app from '../support/app';
import { lyingToTheMole, secondNight } from '../support/audit-games';
import { expect, test } from '../support/browser';
import { startCommand } from '../support/command';

test.use({ everyoneInstalls: true });

let folder, command;
const servers = [];

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'nightwood-shipping-'));
  const env = { ...process.env, SITE_URL: 'https://example.org/games' };
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { env });
  const [file] = readdirSync(folder);
  execFileSync('npm', ['install', '--global', '--offline', '--prefix', folder, `./${file}`], { cwd: folder });
  command = join(folder, 'bin', 'nightwood');
});

test.afterAll(async () => {
  // A process that is stopping may still write to the folder.
  await Promise.all(servers.filter((server) => server.kill()).map((server) => once(server, 'exit')));
  rmSync(folder, { recursive: true });
});

/** INIT_CWD is set as it is under somebody's own npm script, and must not decide where relative paths start. */
const USERS_ENV = { PATH: process.env.PATH, INIT_CWD: process.cwd() };
const runProgram = (program, args) => spawnSync(program, args, { cwd: folder, encoding: 'utf8', env: USERS_ENV });
const run = (...args) => runProgram(command, args);
const printing = (status, text) => ({ status, stdout: expect.stringContaining(text), stderr: '' });
const refusing = (status, text) => ({ status, stdout: '', stderr: expect.stringContaining(text) });

async function startServer(...args) {
  const server = spawn(command, [...args, '--port', '0', '--host', '127.0.0.1'], { cwd: folder });
  servers.push(server);
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
  await expect.poll(() => output).toContain('█');
  const [url, port] = output.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  return { url, port };
}

test('the installed command gives its version, and help that names each subcommand as it is called @long', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  const help = run('--help');
  expect(help).toMatchObject(printing(0, 'Usage: nightwood [--port N]'));
  for (const name of ['serve', 'host', 'verify', 'simulate', 'scenario']) {
    expect(help.stdout).toContain(`\n  ${name} `);
    expect(run(name, '--help')).toMatchObject(printing(0, `Usage: nightwood ${name} `));
  }
  expect(run('help', 'verify')).toMatchObject(printing(0, 'Usage: nightwood verify '));
  expect(run('verfy', 'game.nightwood')).toMatchObject(refusing(2, 'There is no command "verfy"'));
});

test('it verifies saved games in both languages, from a path relative to the caller @long', async () => {
  copyFileSync(fixturesOf('format-1').path('cabin.nightwood'), join(folder, 'честная игра'));
  expect(run('verify', 'честная игра')).toMatchObject(printing(0, 'Night 2. A seat changed hands'));
  expect(run('verify', 'честная игра', '--lang', 'ru')).toMatchObject(printing(0, 'Ночь 2. Место сменило хозяина'));

  const crooked = await secondNight({ rig: lyingToTheMole });
  await crooked.declare(crooked.mole, { do: 'dig', on: crooked.wolves[0] });
  await crooked.close();
  writeFileSync(join(folder, 'rigged'), writeGameFile((await crooked.playOut()).evidence()));
  expect(run('verify', 'rigged', '--lang', 'ru')).toMatchObject(printing(1, 'По правилам: Player '));
  expect(JSON.parse(run('verify', 'rigged', '--json').stdout)).toMatchObject({ version: 1, status: 'failed' });
  expect(run('verify', 'missing')).toMatchObject(refusing(2, 'missing: there is no such file'));
});

test('it simulates every game @long', () => {
  for (const game of GAME_IDS) {
    const { status, stdout } = run('simulate', '--game', game, '--games', '20', '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { game, games: 20 }]);
  }
  expect(run('simulate', '--palyers', '9')).toMatchObject(refusing(2, 'For the options: nightwood simulate --help'));
});

test('it plays scenarios, and ends quietly when the reader of its output has gone @long', () => {
  const scenario = { game: 'forest', seats: { ann: 'wolf', bob: 'hare' }, phases: [{ phase: 'night' }] };
  // The reports are far more than a pipe holds.
  writeFileSync(join(folder, 'many.json'), JSON.stringify(Array(3000).fill(scenario)));
  const line = `set -o pipefail; "${command}" scenario many.json | head -n 1`;
  const { status, stdout, stderr } = runProgram('bash', ['--norc', '-c', line]);
  expect([status, stderr, JSON.parse(stdout)]).toMatchObject([0, '', [{ alive: ['ann', 'bob'] }]]);
});

test('`nightwood serve` serves the app, and names itself when the port is busy @long', async () => {
  const { url, port } = await startServer('serve');
  expect(await (await fetch(url)).text()).toContain('<title>Nightwood</title>');
  expect(run('serve', '--port', port, '--host', '127.0.0.1')).toMatchObject(refusing(1, 'nightwood serve --port'));
});

test('the packed command installs with nothing else, and serves a playable game @long', async ({ newPlayer }) => {
  const { url, port } = await startServer();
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
  await app.lengthenTimers(host.page);
  await app.deal(people);
  await app.allReady(people);
  await app.everyoneSees(people, 'Day 1');
});

test('it deals a game on the folder that its relay uses, and resumes it @long', async () => {
  const { url } = await startServer('--data', 'данные');
  const organiser = await openRoom(nodePlatform(url), roomToFound('forest'));
  const { session } = organiser;
  const untilSeen = (read) => expect.poll(() => read(session.view()), { timeout: 60_000 }).toBeTruthy();
  function startDealer(...links) {
    const dealer = startCommand(['host', ...links, '--data', 'данные'], {
      program: [command],
      cwd: folder,
      env: USERS_ENV,
    });
    servers.push(dealer.child);
    return dealer;
  }
  try {
    await session.asPlayer((player) => player.join('Ann', true));
    const dealer = startDealer(url + fragmentOf(organiser.invitation()));
    await untilSeen(({ dealerOffers }) => dealerOffers[0]);
    await session.asHost((host) => host.letDeal(session.view().dealerOffers[0].key));
    await session.asHost((host) => host.lodge(['Bob', 'Cy', 'Di', 'Eve'], true));
    await session.asHost((host) => host.start());
    await untilSeen(({ stage }) => stage.play?.now.view);
    expect(await dealer.stop()).toBe(0);

    await session.asHost((host) => host.endPhase(0));
    await startDealer().printed('Game 1: day 1 runs until');
    await untilSeen(({ stage }) => stage.play.phases[1]);
    expect(readdirSync(join(folder, 'данные')).sort()).toEqual(['dealer', 'relay']);
  } finally {
    await organiser.close();
  }
});
