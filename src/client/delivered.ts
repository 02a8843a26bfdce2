import { shortId } from '../room/codes/short-id';
import type { Preferences } from './platform';

/** More than the talk and moves of a few phases, which is as far back as anyone asks. */
const MAX_REMEMBERED = 2000;

/** The entries that have travelled in a parcel. Another device has them, though the transport can't know it. */
export class Delivered {
  private readonly key: string;
  private readonly shortIds: Set<string>;

  constructor(
    room: string,
    private readonly preferences: Preferences,
  ) {
    this.key = `delivered:${room}`;
    this.shortIds = new Set(preferences.recall(this.key)?.split(' '));
  }

  has(id: string): boolean {
    return this.shortIds.has(shortId({ id }));
  }

  add(shortIds: readonly string[]): void {
    for (const id of shortIds) this.shortIds.add(id);
    this.preferences.remember(this.key, [...this.shortIds].slice(-MAX_REMEMBERED).join(' '));
  }
}
