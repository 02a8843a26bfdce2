import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { same } from '../../../room/wire/same';
import { SavedList } from '../../app/saved-list';

export type SaveOutcome = 'saved' | 'beside-namesake' | 'already-saved' | 'no-storage' | 'unplayable';

/** How one is written as a line of text. `read` gives nothing for a line that this release can't use. */
export interface LineCodec<T> {
  write(setup: T): string;
  read(line: string): T | undefined;
}

/** Seasons, decks or cards that are saved on this device. They are told apart by their content, not by their names. */
export class SavedSetups<T extends { name?: string | undefined }> {
  private readonly list: SavedList;
  private tellReaders: (() => void) | undefined;
  private readonly subscribe = createSubscriber((update) => {
    this.tellReaders = update;
    return on(window, 'storage', update);
  });

  constructor(
    preference: string,
    private readonly codec: LineCodec<T>,
  ) {
    this.list = new SavedList(preference);
  }

  /** The latest first. Reading it in a component follows the list, in this tab and in others. */
  all(): T[] {
    this.subscribe();
    return this.list.lines.flatMap((line) => this.codec.read(line) ?? []);
  }

  has(setup: T): boolean {
    return this.list.lines.some(this.matching(setup));
  }

  /** Nothing is ever overwritten: one that shares its name with another is saved beside it. */
  save(setup: T): SaveOutcome {
    const line = this.codec.write(setup);
    const stored = this.codec.read(line);
    if (!stored) return 'unplayable';
    if (this.has(setup)) return 'already-saved';
    const hasNamesake = !!stored.name && this.all().some(({ name }) => name === stored.name);
    if (!this.changed(this.list.add(line))) return 'no-storage';
    return hasNamesake ? 'beside-namesake' : 'saved';
  }

  /** Puts `setup` in the place of `old`, or first if that isn't saved. Tells whether the device let it. */
  replace(old: T, setup: T): boolean {
    const line = this.list.lines.find(this.matching(old)) ?? '';
    if (this.matching(setup)(line)) return true;
    return this.has(setup) ? this.delete(old) : this.changed(this.list.replace(line, this.codec.write(setup)));
  }

  /** Tells whether the device let it. */
  delete(setup: T): boolean {
    return this.changed(this.list.remove(this.matching(setup)));
  }

  private changed(wasStored: boolean): boolean {
    this.tellReaders?.();
    return wasStored;
  }

  private matching(setup: T): (line: string) => boolean {
    const stored = this.codec.read(this.codec.write(setup));
    return (line) => stored !== undefined && same(this.codec.read(line), stored);
  }
}
