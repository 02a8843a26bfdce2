import * as v from 'valibot';
import { toJson } from '../../../crypto/bytes';
import { MAX_SERVERS, NetworkSchema, type RoomNetwork } from '../../../room/wire/network';

type IceServer = RoomNetwork['iceServers'][number];

export type ServerProblem = 'not-relay' | 'insecure' | 'not-ice' | 'no-login' | 'too-long' | 'too-many';

/** What is wrong with a list, and on which line. */
export interface Mistake {
  problem: ServerProblem;
  line: string;
}

/** So that one server leaves room in the link for others. */
const MAX_ICE_BYTES = 300;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const ICE_URL = /^(stun|turn)s?:([\w.-]+|\[[\da-f:]+\])(?::(\d+))?(\?transport=(?:udp|tcp))?$/;

const fits = (settings: Partial<RoomNetwork>) =>
  v.is(NetworkSchema, { relays: [], iceServers: [], mailbox: true, ...settings });

function urlIn(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

function readLines<Item>(text: string, read: (line: string) => { item: Item } | ServerProblem): Item[] | Mistake {
  const items = new Map<string, Item>();
  for (const line of text.split('\n').flatMap((each) => each.trim() || [])) {
    const reading = read(line);
    if (typeof reading === 'string') return { problem: reading, line };
    if (items.set(JSON.stringify(reading.item), reading.item).size > MAX_SERVERS) return { problem: 'too-many', line };
  }
  return [...items.values()];
}

/** One address a line. A page served over https can't open a `ws://` one. */
export const readRelays = (text: string, isHttps: boolean): string[] | Mistake =>
  readLines(text, (line) => {
    const url = /^wss?:\/\/[^\s,#]+$/i.test(line) ? urlIn(line) : null;
    if (!url || url.username || url.password) return 'not-relay';
    if (isHttps && url.protocol === 'ws:' && !LOOPBACK.includes(url.hostname)) return 'insecure';
    return fits({ relays: [url.href] }) ? { item: url.href } : 'too-long';
  });

/** One server a line: its address, and for TURN a name and a password. One that a browser refuses stops all WebRTC. */
export const readIceServers = (text: string): IceServer[] | Mistake =>
  readLines<IceServer>(text, (line) => {
    const [address = '', username, credential, ...rest] = line.split(/\s+/);
    const urls = address.toLowerCase();
    const [, kind, , port = '1', transport] = ICE_URL.exec(urls) ?? [];
    if (!kind || Number(port) < 1 || Number(port) > 65_535) return 'not-ice';
    if (kind === 'stun' && (transport || username)) return 'not-ice';
    if (kind === 'turn' && (!credential || rest.length > 0)) return 'no-login';
    const item = kind === 'turn' ? { urls, username, credential } : { urls };
    return fits({ iceServers: [item] }) && toJson(item).length <= MAX_ICE_BYTES ? { item } : 'too-long';
  });

export const writeIceServers = (servers: IceServer[]): string =>
  servers.map(({ urls, username, credential }) => [urls, username, credential].join(' ').trim()).join('\n');
