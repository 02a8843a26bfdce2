// No runes here: commands run by Node speak through this file too.
import { createSubscriber } from 'svelte/reactivity';
import * as languages from './languages';

export type Language = keyof typeof languages;
export const LANGUAGES = Object.keys(languages) as Language[];

/** A language is fetched in namespaces, so that nobody waits for words that they aren't about to read. */
type Namespaces = typeof languages.en.namespaces;
export type Namespace = keyof Namespaces;
type Words<N extends Namespace> = Awaited<ReturnType<Namespaces[N]>>;

/** The namespaces that the code loaded so far can read. */
const inUse = new Set<Namespace>();
const loaded = new Map<`${Language}/${Namespace}`, object>();

let current: Language = 'en';
let choices = 0;
let tellReaders: (() => void) | undefined;
const subscribe = createSubscriber((update) => {
  tellReaders = update;
});

const missingIn = (code: Language) => [...inUse].filter((namespace) => !loaded.has(`${code}/${namespace}`));

const loadMissing = (code: Language) =>
  Promise.all(
    missingIn(code).map(async (namespace) =>
      loaded.set(`${code}/${namespace}`, await languages[code].namespaces[namespace]()),
    ),
  );

export const language = {
  /** Reading it in a component, or reading any words, follows the language as it changes. */
  get current(): Language {
    subscribe();
    return current;
  },
  /**
   * Loads every namespace in use, then switches them all at once. `prepare` runs first if there is anything to load. If
   * either fails, it rejects and nothing changes. If a later choice has overtaken this one, it resolves to false.
   */
  async choose(code: Language, prepare?: () => Promise<void>): Promise<boolean> {
    const choice = ++choices;
    try {
      if (missingIn(code).length > 0) await prepare?.();
      // More namespaces may come into use during the wait.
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
 * Naming a namespace that the module is known to read fetches the two side by side, which saves a round trip.
 */
export async function withWords<T>(importing: Promise<T>, namespace?: Namespace): Promise<T> {
  if (namespace) inUse.add(namespace);
  const [module] = await Promise.all([importing, loadMissing(current)]);
  while (missingIn(current).length > 0) await loadMissing(current);
  return module;
}

/** One export of a namespace, in whichever language is current when it is read. */
function following(namespace: Namespace, name: string | symbol): object {
  const words = (): object => {
    const module = loaded.get(`${language.current}/${namespace}`);
    if (!module)
      throw new Error(`The words of "${namespace}" aren't loaded. Wrap the import of their reader in withWords().`);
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

/** The exports of one namespace. Call it at the top of a module, so that it is in use once the module loads. */
export function wordsOf<N extends Namespace>(namespace: N): Words<N> {
  inUse.add(namespace);
  return new Proxy({}, { get: (_, name) => following(namespace, name) }) as Words<N>;
}
