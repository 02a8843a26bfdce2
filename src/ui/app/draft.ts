import { SvelteMap } from 'svelte/reactivity';
import { forgetWhere, recall, remember } from './preferences';

/** A copy in memory, for browsers where localStorage is blocked. */
const typed = new SvelteMap<string, string | null>();

/** What has been typed into one field of a room and not sent yet. It outlives the field, and a reload. */
export function draftOf(room: string, field: string, initial = '') {
  const key = `draft:${room}:${field}`;
  return {
    get text() {
      return typed.get(key) ?? recall(key) ?? initial;
    },
    set text(text: string) {
      typed.set(key, text);
      remember(key, text);
    },
    clear() {
      forgetWhere((name) => name === key);
      typed.set(key, null);
    },
  };
}
