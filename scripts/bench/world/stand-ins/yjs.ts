// A store's document is there for the cache. An update costs time for each entry that it holds, so a phone that skips
// its cache leaves the document empty.
import { applyUpdate as applyRealUpdate } from 'yjs';
import type { Surroundings } from '../page';

export { Doc, getState } from 'yjs';

declare const surroundings: Surroundings;

export const applyUpdate: typeof applyRealUpdate = surroundings.memory ? () => {} : applyRealUpdate;
