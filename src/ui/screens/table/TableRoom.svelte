<!--
  Opens a room for a public screen. It reads with a key that is made for the occasion, belongs to no member and is never
  stored, so it can open no secret, even in the browser that holds the host's.
-->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Invitation } from '../../../room/link';
  import Crashed from '../../kit/Crashed.svelte';
  import Loading from '../../kit/Loading.svelte';
  import type { RoomHandle } from '../../room/open-room.svelte';
  import { openAsOnlooker } from '../../room/opening';
  import { useCatalog } from '../game/catalog';
  import TableScreen from './TableScreen.svelte';

  const { invitation }: { invitation: Invitation } = $props();
  const opening = openAsOnlooker(
    untrack(() => invitation),
    useCatalog().loadRules,
  );
  let room = $state.raw<RoomHandle | null>(null);
  let hasCrashed = $state(false);

  opening.then(
    (opened) => (room = opened),
    (error) => {
      reportError(error);
      hasCrashed = true;
    },
  );
  onDestroy(() => void opening.then((opened) => opened.close(), reportError));
</script>

{#if hasCrashed}
  <Crashed />
{:else if room}
  <TableScreen {room} />
{:else}
  <Loading />
{/if}
