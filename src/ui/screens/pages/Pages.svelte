<!-- Picks among the pages that are neither home nor a room. They are listed here so that the home screen stays small. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const restore = lazy(() => import('../recovery/Restore.svelte'));
  const openFile = lazy(() => import('../story/OpenFile.svelte'));
  const openSaved = lazy(() => import('../saved-rooms/OpenSaved.svelte'));
</script>

<script lang="ts">
  import { SAVED_ROUTE } from '../../app/notification-target';
  import Lazy from '../../kit/Lazy.svelte';
  import OpenSetup from './OpenSetup.svelte';

  const { hash }: { hash: string } = $props();
</script>

{#if hash === '#/story'}
  <Lazy module={openFile} props={{}} placeholder="screen" />
{:else if hash === '#/restore'}
  <Lazy module={restore} props={{}} placeholder="screen" />
{:else if hash.startsWith(SAVED_ROUTE)}
  <Lazy module={openSaved} props={{ id: hash.slice(SAVED_ROUTE.length) }} placeholder="screen" />
{:else}
  {#key hash}<OpenSetup {hash} />{/key}
{/if}
