import { withWords, type Namespace } from '../locales/language';

/** Every lazy module declared by the code that has loaded so far. */
const declared: LazyModule<unknown>[] = [];

/** Code that is fetched when it is first needed, with the words that it reads. */
export class LazyModule<T> {
  /** Undefined until it has loaded. */
  value = $state.raw<T>();
  hasFailed = $state(false);
  private loading: Promise<T> | undefined;

  constructor(
    private readonly importer: () => Promise<T>,
    private readonly words?: Namespace,
  ) {}

  /** After a failure, the next call tries again. */
  load(): Promise<T> {
    return (this.loading ??= this.fetch());
  }

  /** Loads it without rejecting: a failure shows only in `hasFailed`. */
  async prefetch(): Promise<void> {
    await this.load().catch(() => undefined);
  }

  private async fetch(): Promise<T> {
    this.hasFailed = false;
    try {
      return (this.value = await withWords(this.importer(), this.words));
    } catch (error) {
      this.loading = undefined;
      this.hasFailed = true;
      throw error;
    }
  }
}

/**
 * Declares a lazy module. Call it once for each, at the top of a module or in `<script module>`.
 * `words` names a namespace of the language to fetch beside the code, instead of after it.
 */
export function lazy<T>(importer: () => Promise<T>, words?: Namespace): LazyModule<T> {
  const module = new LazyModule(importer, words);
  declared.push(module);
  return module;
}

/** Fetches every lazy module, including those that the fetched ones declare. It never rejects. */
export async function prefetchAll(): Promise<void> {
  for (let done = 0; done < declared.length;) {
    const batch = declared.slice(done);
    done = declared.length;
    await Promise.all(batch.map((module) => module.prefetch()));
  }
}
