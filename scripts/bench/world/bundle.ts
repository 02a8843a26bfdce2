import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build, type Plugin } from 'esbuild';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Libraries that touch no clock, network or storage, so that all pages can share one copy. */
const SHARED = ['yjs', 'fflate', '@date-fns/tz', 'svelte', 'node:*'];

/** What is imported, by whom, and the file in stand-ins/ that takes its place. */
const STAND_INS: [imported: RegExp, importer: RegExp, standIn: string][] = [
  [/^tweetnacl$/, /\/src\//, 'nacl'],
  [/^nostr-tools\/pure$/, /\/src\//, 'nostr'],
  [/^@noble\/hashes\/(sha2|hmac|scrypt)\.js$/, /\/src\/(crypto|room\/codes)\//, 'hashes'],
  [/^@scure\/base$/, /\/src\/crypto\/bytes\.ts$/, 'base64'],
  [/\/webrtc$/, /\/src\/sync\/environments\/browser\.ts$/, 'webrtc'],
  [/\/doc\/(store|cache)$/, /\/src\/sync\/(connect|environments\/browser)\.ts$/, 'memory'],
  [/^yjs$/, /\/src\/sync\/doc\/store\.ts$/, 'yjs'],
  [/\/ledger$/, /\/client\/open-room\.ts$/, 'memory'],
];

const standIns: Plugin = {
  name: 'stand-ins',
  setup({ onResolve, onLoad }) {
    // Working out what a screen would show is a third of a page's work, so a scene may ask for it less often.
    onLoad({ filter: /room-client\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return { loader: 'ts', contents: source.replace('const UPDATE_MS =', '$& surroundings.redrawPause ??') };
    });
    onResolve({ filter: /./ }, ({ path, importer }) => {
      const from = importer.replaceAll('\\', '/');
      const found = STAND_INS.find(([imported, by]) => imported.test(path) && by.test(from));
      return found && { path: here(`stand-ins/${found[2]}.ts`) };
    });
  },
};

/** Runs a bundle afresh, with `globals` in place of Node's, and gives its exports. */
export type Script<Exports> = (globals: Record<string, unknown>) => Exports;

/** Bundles a module in memory, so that each run of it has its own state and its own surroundings, as a page does. */
export async function bundle<Exports>(entry: string): Promise<Script<Exports>> {
  const { outputFiles, metafile } = await build({
    entryPoints: [here(entry)],
    bundle: true,
    write: false,
    metafile: true,
    format: 'cjs',
    platform: 'browser',
    target: 'es2023',
    external: SHARED,
    plugins: [standIns],
    define: { 'Date.now': 'virtualNow', 'Math.random': 'seededFraction', 'import.meta.url': '""' },
  });
  const needed = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  const shared = new Map<string, unknown>();
  for (const name of needed) shared.set(name, await import(name));

  const source = `'use strict';${outputFiles[0]?.text}`;
  let run: ((...values: unknown[]) => void) | undefined;
  return (globals) => {
    const module = { exports: {} as Exports };
    const globalObject = { ...globals };
    const scope = { ...globals, globalThis: globalObject, module, require: (name: string) => shared.get(name) };
    run ??= compileFunction(source, Object.keys(scope), { filename: `bundled ${entry}` }) as NonNullable<typeof run>;
    run(...Object.values(scope));
    return module.exports;
  };
}
