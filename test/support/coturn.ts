import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, freePort, isListening } from './programs';

/** The configuration that the manual gives to site owners, so that it is the one tested. */
function documentedConfiguration() {
  const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  const [configuration] = /^# \/etc\/turnserver\.conf$[^`]+/m.exec(manual) ?? [];
  if (!configuration) throw new Error('docs/hosting.md has no block that begins with "# /etc/turnserver.conf".');
  return configuration;
}

const ALLOCATE_REQUEST = 3;
/** Getting an address takes two such requests, since the first is only challenged. */
const SLOW_REQUEST_MS = 1200;

/** Passes UDP on to the server at `port`, and holds up each request for an address as a poor mobile network would. */
async function slowWayTo(port: number) {
  const life = new AbortController();
  const open = () => createSocket({ type: 'udp4', signal: life.signal }).bind(0, '127.0.0.1');
  const [front, backs] = [open(), new Map()];
  front.on('message', (packet, client) => {
    if (!backs.has(client.port)) {
      const back = open().on('message', (answer) => front.send(answer, client.port, client.address));
      backs.set(client.port, back);
    }
    const pass = () => life.signal.aborted || backs.get(client.port).send(packet, port, '127.0.0.1');
    setTimeout(pass, packet.readUInt16BE() === ALLOCATE_REQUEST ? SLOW_REQUEST_MS : 0);
  });
  await once(front, 'listening');
  return { url: `turn:127.0.0.1:${front.address().port}`, close: () => life.abort() };
}

export const test = base.extend({
  /** coturn on loopback, over UDP and TCP. */
  async coturn({ programs }, use) {
    const configuration = documentedConfiguration();
    const [, username, credential] = /^user=(.+):(.+)$/m.exec(configuration);
    const [file, port] = [join(programs.folder, 'turnserver.conf'), await freePort()];
    writeFileSync(file, configuration.replace(/^syslog$/m, 'log-file=stdout'));
    const server = programs.start('turnserver', [
      ...['-c', file],
      '--listening-ip=127.0.0.1',
      `--listening-port=${port}`,
      '--relay-ip=127.0.0.1',
      '--allow-loopback-peers',
      `--pidfile=${join(programs.folder, 'turnserver.pid')}`,
      `--userdb=${join(programs.folder, 'turndb')}`,
    ]);
    await server.until(() => isListening(port));
    const slow = await slowWayTo(port);
    await use({ url: `turn:127.0.0.1:${port}`, slowUrl: slow.url, username, credential, stop: server.stop });
    slow.close();
  },
});
