// No runes here: commands run by Node speak through this file too.
import { createSubscriber } from 'svelte/reactivity';
import * as languages from './languages';

export type Language = keyof typeof languages;
export const LANGUAGES = Object.keys(languages) as Language[];

/** A language is fetched in parts, so that nobody waits for words that they aren't about to read. */
type Parts = typeof languages.en.parts;
export type Part = keyof Parts;
type Words<P extends Part> = Awaited<ReturnType<Parts[P]>>;

/** The parts that the code loaded so far can read. */
const inUse = new Set<Part>();
const loaded = new Map<`${Language}/${Part}`, object>();

let current: Language = 'en';
let choices = 0;
let tellReaders: (() => void) | undefined;
const subscribe = createSubscriber((update) => {
  tellReaders = update;
});

const missingIn = (code: Language) => [...inUse].filter((part) => !loaded.has(`${code}/${part}`));

const loadMissing = (code: Language) =>
  Promise.all(missingIn(code).map(async (part) => loaded.set(`${code}/${part}`, await languages[code].parts[part]())));

export const language = {
  /** Reading it in a component, or reading any words, follows the language as it changes. */
  get current(): Language {
    subscribe();
    return current;
  },
  /**
   * Loads every part in use, then switches them all at once. `prepare` runs first if there is anything to load. If that
   * or a part fails, it rejects and nothing changes. If a later choice has overtaken this one, it resolves to false.
   */
  async choose(code: Language, prepare?: () => Promise<void>): Promise<boolean> {
    const choice = ++choices;
    try {
      if (missingIn(code).length > 0) await prepare?.();
      // More parts may come into use during the wait.
      while (missingIn(code).length > 0) await loadMissing(code);
    } catch (error) {
      if (choice === choices) throw error;
    }
    if (choice !== choices) return false;
    current = code;
    tellReaders?.();
    return true;
  },
};

/** What a language calls itself. */
export const nameOf = (code: Language) => languages[code].name;

/** The languages that we have among these tags, such as `ru-BY`, in the tags' order. */
export const languagesAmong = (tags: readonly (string | null)[]) =>
  tags.flatMap((tag) => LANGUAGES.filter((code) => code === tag?.toLowerCase().split('-')[0]));

/**
 * Wraps a dynamic import, and resolves once the words that the module reads have loaded too. Top-level await would do
 * this unasked, but Safari fails when two imports wait on the same such module (WebKit bug 242740).
 * Naming a part that the module is known to read fetches the two side by side, which saves a round trip.
 */
export async function withWords<T>(importing: Promise<T>, part?: Part): Promise<T> {
  if (part) inUse.add(part);
  const [module] = await Promise.all([importing, loadMissing(current)]);
  while (missingIn(current).length > 0) await loadMissing(current);
  return module;
}

/** One export of a part, in whichever language is current when it is read. */
function following(part: Part, name: string | symbol): object {
  const words = (): object => {
    const module = loaded.get(`${language.current}/${part}`);
    if (!module)
      throw new Error(`The words of "${part}" aren't loaded. Wrap the import of their reader in withWords().`);
    return Reflect.get(module, name) as object;
  };
  return new Proxy(
    {},
    {
      get: (_, key): unknown => Reflect.get(words(), key),
      has: (_, key) => key in words(),
      ownKeys: () => Object.keys(words()),
      getOwnPropertyDescriptor(_, key) {
        const property = Object.getOwnPropertyDescriptor(words(), key);
        return property && { ...property, configurable: true };
      },
    },
  );
}

/** The exports of one part. Call it at the top of a module, so that the part is in use as soon as the module loads. */
export function wordsOf<P extends Part>(part: P): Words<P> {
  inUse.add(part);
  return new Proxy({}, { get: (_, name) => following(part, name) }) as Words<P>;
}
