import { recall, remember } from './preferences';

/**
 * Things that a user has saved on this device, each on a line of its own, the latest first. The list is read afresh for
 * every change, so two tabs don't undo each other, and a line is only ever dropped on request, so one that this release
 * can't read is kept for the one that can. Each change tells whether the device let it.
 */
export class SavedList {
  constructor(private readonly preference: string) {}

  get lines(): string[] {
    return recall(this.preference)?.split('\n').filter(Boolean) ?? [];
  }

  add(line: string): boolean {
    return this.store([line, ...this.lines]);
  }

  /** The new line takes the old one's place, or if another tab has removed that, the first. */
  replace(old: string, line: string): boolean {
    const { lines } = this;
    return lines.includes(old) ? this.store(lines.with(lines.indexOf(old), line)) : this.add(line);
  }

  remove(matches: (line: string) => boolean): boolean {
    return this.store(this.lines.filter((line) => !matches(line)));
  }

  private store(lines: string[]): boolean {
    return remember(this.preference, lines.join('\n'));
  }
}
