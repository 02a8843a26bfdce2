import { shortId } from '../../room/codes/parcel';
import { recall, remember } from '../app/preferences';

/** More than the talk and moves of a few phases, which is as long as anyone asks. */
const MAX_REMEMBERED = 2000;

/** The entries that have travelled in a parcel. They are on another device too, though no carrier knows it. */
export class Delivered {
  private readonly key: string;
  private readonly shortIds: Set<string>;

  constructor(room: string) {
    this.key = `delivered:${room}`;
    this.shortIds = new Set(recall(this.key)?.split(' '));
  }

  has(id: string): boolean {
    return this.shortIds.has(shortId({ id }));
  }

  add(shortIds: readonly string[]): void {
    for (const id of shortIds) this.shortIds.add(id);
    remember(this.key, [...this.shortIds].slice(-MAX_REMEMBERED).join(' '));
  }
}
