import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Lab } from './lab';
import { kB, sum, type Finding } from './report';

function atMost(what: string, bytes: number, most: number): Finding {
  const target = { text: `≤ ${(most / 1000).toLocaleString('en')} kB`, isMet: bytes <= most };
  return { what, ours: kB(bytes), target, samples: { bytes } };
}

export async function measureSize(lab: Lab): Promise<Finding[]> {
  const read = (path: string) => readFileSync(join(lab.folder, path));
  const gzipped = (paths: string[]) => sum(paths.map((path) => gzipSync(read(path), { level: 9 }).length));

  const page = await lab.newPhone();
  await page.addInitScript(() => probe.watch(() => document.querySelector('main button') !== null));
  await page.goto(lab.urlFor(page));
  await page.getByRole('button', { name: 'Make a room: Forest Fuss' }).waitFor();
  const { first, precached } = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    const early = performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => probe.openedAt + startTime <= (probe.marks.shown ?? Infinity));
    return {
      first: early.map(({ name }) => new URL(name).pathname).filter((path) => path.endsWith('.js')),
      precached: requests.flat().map(({ url }) => new URL(url).pathname),
    };
  });
  const scripts = readdirSync(lab.folder, { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.endsWith('.js') && !path.startsWith('bench'),
  );

  return [
    atMost('JavaScript before the first screen, gzipped', gzipped(first), 50_000),
    atMost('All JavaScript, gzipped', gzipped(scripts), 250_000),
    atMost('Everything precached, gzipped', gzipped(precached), 1_000_000),
    atMost('Everything precached, as stored', sum(precached.map((path) => read(path).length)), 1_000_000),
  ];
}
