import { toBase64Url, utf8 } from '../../crypto/bytes';
import { hash } from '../../crypto/derive';

/** The most ids in a leaf, and, since ids are base64url, also the most branches of a node. */
export const WIDTH = 64;
/** The most ids that a peer is told in place of a node's branches. */
export const MAX_LISTED = 256;

/** What lies under a prefix: the ids if they are few, or else a digest for each next character. */
export type Listing = { ids: string[] } | { branches: [character: string, digest: string][] };

/**
 * A set of ids as a hash tree over their characters, so that two devices find where they differ in a few round trips.
 * Its shape depends only on the set. It covers whole ids, so it also tells apart entries whose client ids collide.
 */
export class IdTree {
  #ids: string[] = [];
  #branches: Map<string, IdTree> | null = null;
  #size = 0;
  #digest: string | null = null;
  readonly #depth: number;

  constructor(depth = 0) {
    this.#depth = depth;
  }

  /** `id` must be new. */
  add(id: string): void {
    this.#digest = null;
    this.#size++;
    if (this.#branches) {
      const character = id.charAt(this.#depth);
      let branch = this.#branches.get(character);
      if (!branch) this.#branches.set(character, (branch = new IdTree(this.#depth + 1)));
      branch.add(id);
    } else if (this.#ids.push(id) > WIDTH) {
      this.#branches = new Map();
      this.#size = 0;
      for (const each of this.#ids.splice(0)) this.add(each);
    }
  }

  /** The part of the set whose ids start with `prefix`. */
  under(prefix: string): IdTree {
    if (prefix.length === this.#depth) return this;
    const branch = this.#branches?.get(prefix.charAt(this.#depth));
    if (branch) return branch.under(prefix);
    const part = new IdTree(prefix.length);
    part.#ids = this.#ids.filter((id) => id.startsWith(prefix));
    return part;
  }

  ids(): string[] {
    return this.#branches ? [...this.#branches.values()].flatMap((branch) => branch.ids()) : [...this.#ids];
  }

  listing(): Listing {
    if (!this.#branches) return { ids: this.ids().sort() };
    const sorted = [...this.#branches].sort(([a], [b]) => (a < b ? -1 : 1));
    return { branches: sorted.map(([character, branch]) => [character, branch.digest()]) };
  }

  /** What a peer that asks is told. A node that has only just split would take a question for every id or two. */
  answer(): Listing {
    return this.#size <= MAX_LISTED ? { ids: this.ids().sort() } : this.listing();
  }

  digest(): string {
    return (this.#digest ??= toBase64Url(hash(utf8(JSON.stringify(this.listing())))));
  }
}
