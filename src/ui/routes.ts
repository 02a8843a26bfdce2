/**
 * Every screen but the first. They load as one chunk, when one of them is first needed. All that it takes to finish and
 * verify a game must come with it, since the network may go before the service worker has the rest.
 */
export { default as AdoptKeys } from './screens/recovery/AdoptKeys.svelte';
export { default as Restore } from './screens/recovery/Restore.svelte';
export { default as Room } from './screens/room/Room.svelte';
export { default as OpenFile } from './screens/story/OpenFile.svelte';
export { default as TableRoom } from './screens/table/TableRoom.svelte';
