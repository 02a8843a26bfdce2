import { languageCache, languageOfFile } from '../locales/storage';

/**
 * The first release had these built in, and left no record that a worker can read of which was in use. An update from
 * it keeps both, since the new version may first be opened offline.
 */
const BUILT_INTO_FIRST_RELEASE = ['en', 'ru'];

/** Keeps the languages that were chosen on this device. `paths` are this version's files of every language. */
export function languageKeeper(registration: ServiceWorkerRegistration, paths: string[]) {
  const { scope } = registration;
  const codes = [...new Set(paths.flatMap((path) => languageOfFile(path) ?? []))];
  const urlsOf = (code: string) =>
    paths.filter((path) => languageOfFile(path) === code).map((path) => new URL(path, scope).href);
  const open = (code: string) => caches.open(languageCache(scope, code));

  async function chosen(): Promise<string[]> {
    const names = await caches.keys();
    return codes.filter((code) => names.includes(languageCache(scope, code)));
  }

  async function fill(code: string): Promise<void> {
    const cache = await open(code);
    const kept = (await cache.keys()).map(({ url }) => url);
    await cache.addAll(urlsOf(code).filter((url) => !kept.includes(url)));
  }

  return {
    /** Fetches whatever the chosen languages lack. It rejects if a file can't be had. */
    async keep(): Promise<void> {
      const wanted = await chosen();
      const isUpdateOfUnknownLanguage = wanted.length === 0 && registration.active !== null;
      await Promise.all((isUpdateOfUnknownLanguage ? BUILT_INTO_FIRST_RELEASE : wanted).map(fill));
    },

    /** Deletes the files of other versions. */
    async prune(): Promise<void> {
      for (const code of await chosen()) {
        const [cache, urls] = [await open(code), urlsOf(code)];
        const stale = (await cache.keys()).filter(({ url }) => !urls.includes(url));
        await Promise.all(stale.map((request) => cache.delete(request)));
      }
    },
  };
}
