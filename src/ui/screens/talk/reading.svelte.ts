import { SvelteMap } from 'svelte/reactivity';
import { recall, remember } from '../../app/preferences';
import { addressesMe, type Post, type Section } from './conversation';
import { markFrom, storedMark, unreadPosts, withRead, withReadUpTo, type ReadMark } from './unread';

/** A copy in memory, which readings of one channel share, and which serves where localStorage is blocked. */
const marks = new SvelteMap<string, string>();

interface Source {
  room: string;
  /** Names the channel in its room, and the reader too where people share a phone. */
  name: string;
  /** What the sections are of: a game's id, or the lobby. */
  scope: string;
  sections: readonly Section[];
  /** Where the unread lines begin for someone who has never read it. */
  first?: number;
}

/** How far a person has read one channel. It outlives a reload, and is forgotten with the room. */
export class Reading {
  constructor(private readonly source: () => Source) {}

  readonly sections = $derived.by(() => this.source().sections);
  private readonly key = $derived.by(() => `seen:${this.source().room}:${this.source().name}`);
  private readonly stored = $derived(marks.get(this.key) ?? recall(this.key));
  private readonly mark = $derived.by(() => markFrom(this.stored, this.source().scope, this.source().first));

  readonly unread = $derived(unreadPosts(this.sections, this.mark));
  /** Whether an unread post mentions or answers the reader. */
  readonly isAddressed = $derived(this.unread.some((post) => addressesMe(this.sections, post)));

  /** Stores a new mark as it stands, so that what is unread now stays so as the game goes on. */
  begin(): void {
    this.save(this.mark);
  }

  readUpTo(id: string): void {
    this.save(withReadUpTo(this.sections, this.mark, id));
  }

  read(posts: readonly Post[]): void {
    this.save(withRead(this.mark, posts));
  }

  private save(mark: ReadMark): void {
    const stored = storedMark(mark);
    if (stored === this.stored) return;
    marks.set(this.key, stored);
    remember(this.key, stored);
  }
}
