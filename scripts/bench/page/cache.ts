// The baseline for reopening: y-indexeddb alone, on the database that the app would read.
import { IndexeddbPersistence } from 'y-indexeddb';
import { Doc } from 'yjs';

const query = new URLSearchParams(location.search);
const doc = new Doc();
await new IndexeddbPersistence(`nightwood-cache-1-${query.get('room')}`, doc).whenSynced;
const loadedAt = Date.now();
if (doc.getMap('entries1').size !== Number(query.get('entries'))) throw new Error('The document is not the room’s');
probe.marks.shown = loadedAt;
