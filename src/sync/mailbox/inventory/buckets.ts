import type { Bucketing } from '../format/codec';

/** How full the shelves of one series are, from the first that was read. */
export class Buckets {
  readonly #shelving: Bucketing;
  readonly #weights = new Map<number, number>();
  #least = 0;
  #formerTop = 0;
  #top: number | null = null;

  constructor(bucketing: Bucketing) {
    this.#shelving = bucketing;
  }

  weightOf(length: number): number {
    return Math.max(1, Math.round(length / this.#shelving.unit));
  }

  add(bucket: number, weight: number): void {
    if (!this.#weights.has(bucket)) this.#top = null;
    this.#weights.set(bucket, this.#on(bucket) + weight);
  }

  /** Writers have got at least this far, whether or not the letters that say so are still there. */
  startAt(bucket: number): void {
    [this.#least, this.#top] = [bucket, null];
  }

  /** Letters had reached this shelf before the relay lost them, and readers of their copies look no lower. */
  resumeAt(bucket: number): void {
    this.#formerTop = Math.max(this.#formerTop, bucket);
  }

  clear(): void {
    // Readers that follow no gap look for a new start on shelf 0.
    if (this.#shelving.widestGap === Infinity) this.resumeAt(this.top());
    this.#least = 0;
    this.#weights.clear();
    this.#top = null;
  }

  /** The last shelf in use. */
  top(): number {
    if (this.#top === null) {
      const buckets = this.#inOrder();
      this.#top = buckets.find((bucket, i) => (buckets[i + 1] ?? bucket) - bucket > this.#shelving.widestGap) ?? null;
      this.#top ??= buckets.at(-1) ?? 0;
    }
    return this.#top;
  }

  /** The shelf to write on. After a loss the numbers go on from where they were. */
  next(): number {
    return Math.max(this.head(), this.#formerTop);
  }

  /** The first shelf that every writer knows to have room. */
  head(): number {
    const top = this.top();
    return Math.min(this.#shelving.last, top + Number(this.#on(top) >= this.#shelving.size));
  }

  /** The first shelf on which a letter that is on its way may still land. */
  floor(): number {
    const top = this.top();
    let codec = 0;
    const buckets = this.#inOrder().filter((bucket) => bucket <= top);
    return buckets.findLast((bucket) => (codec += this.#on(bucket)) >= this.#shelving.margin) ?? this.#least;
  }

  /** Whether a letter of this weight lies on a shelf that writers had left even without it. */
  isLate(bucket: number, weight: number): boolean {
    return bucket < this.top() || (bucket < this.#shelving.last && this.#on(bucket) - weight >= this.#shelving.size);
  }

  /** Writers leave only a full shelf, so after a reading of everything, one that isn't full has lost letters. */
  hasHoles(): boolean {
    for (let bucket = this.top() - 1; bucket >= 0; bucket--) if (this.#on(bucket) < this.#shelving.size) return true;
    return false;
  }

  #on(bucket: number): number {
    return this.#weights.get(bucket) ?? 0;
  }

  #inOrder(): number[] {
    const buckets = [...this.#weights.keys()].filter((bucket) => bucket > this.#least);
    return (this.#least > 0 || this.#weights.has(0) ? [this.#least, ...buckets] : buckets).sort((a, b) => a - b);
  }
}
