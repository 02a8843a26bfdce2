import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const DUPLEX = normalizePath(fileURLToPath(new URL('../src/sync/peers/duplex.ts', import.meta.url)));
const PREFIX = '\0slim-peer:';

/** All that simple-peer uses of these packages. */
const STAND_INS: Record<string, string> = {
  buffer: 'exports.Buffer = { from: (bytes) => new Uint8Array(bytes) };',
  debug: 'module.exports = () => () => {};',
  // Only ever spelt in hex, to name a channel.
  randombytes: `module.exports = (length) => ({
    toString: () => Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => byte.toString(16)).join(''),
  });`,
};

/**
 * y-webrtc imports simple-peer's own bundle, four fifths of which is Node's streams and buffers. This builds it from
 * its source, unchanged, without them.
 */
export const slimPeer = (): Plugin => ({
  name: 'slim-peer',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(simple-peer\/simplepeer\.min\.js|readable-stream|buffer|debug|randombytes)$/ },
    handler(id, importer) {
      if (id.startsWith('simple-peer/')) return this.resolve('simple-peer/index.js', importer);
      if (!normalizePath(importer ?? '').endsWith('/simple-peer/index.js')) return null;
      return id === 'readable-stream' ? DUPLEX : `${PREFIX}${id}.cjs`;
    },
  },
  load: {
    filter: { id: new RegExp(`^${PREFIX}`) },
    handler: (id) => STAND_INS[id.slice(PREFIX.length, -'.cjs'.length)],
  },
});
