import { toBase64Url, utf8 } from '../../crypto/bytes';
import { hash } from '../../crypto/derive';

/** The most ids in a leaf, and, since ids are base64url, also the most branches of a node. */
export const WIDTH = 64;
/** A peer that asks about a prefix with no more ids than this is sent the ids, and not the branches. */
export const MAX_LISTED = 256;

/** What lies under a prefix: the ids if they are few, or else a digest for each next character. */
export type Listing = { ids: string[] } | { branches: [character: string, digest: string][] };

/**
 * A set of ids as a hash tree over their characters, so that two devices find where they differ in a few round trips.
 * Its shape depends only on the set. It covers whole ids, so it tells apart entries whose Yjs client ids
 * collide, which a state vector can't.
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
      const branch = this.#branches.get(character) ?? new IdTree(this.#depth + 1);
      this.#branches.set(character, branch);
      branch.add(id);
    } else {
      this.#ids.push(id);
      if (this.#ids.length > WIDTH) this.#split();
    }
  }

  #split(): void {
    this.#branches = new Map();
    this.#size = 0;
    for (const id of this.#ids.splice(0)) this.add(id);
  }

  /** The part of the set whose ids start with `prefix`. */
  under(prefix: string): IdTree {
    if (prefix.length === this.#depth) return this;
    const branch = this.#branches?.get(prefix.charAt(this.#depth));
    if (branch) return branch.under(prefix);
    const subtree = new IdTree(prefix.length);
    subtree.#ids = this.#ids.filter((id) => id.startsWith(prefix));
    return subtree;
  }

  ids(): string[] {
    return this.#branches ? [...this.#branches.values()].flatMap((branch) => branch.ids()) : [...this.#ids];
  }

  listing(): Listing {
    if (!this.#branches) return { ids: this.ids().sort() };
    const sorted = [...this.#branches].sort(([a], [b]) => (a < b ? -1 : 1));
    return { branches: sorted.map(([character, branch]) => [character, branch.digest()]) };
  }

  /** The reply to a peer. It lists more ids than `listing`, or the peer would have to ask about many tiny branches. */
  answer(): Listing {
    return this.#size <= MAX_LISTED ? { ids: this.ids().sort() } : this.listing();
  }

  digest(): string {
    return (this.#digest ??= toBase64Url(hash(utf8(JSON.stringify(this.listing())))));
  }
}
