<!-- Picks the screen for a room's link. Reading a link takes the schemas, so it is done here, with the room's code. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const tableRoom = lazy(() => import('../table/TableRoom.svelte'));
  const adoptKeys = lazy(() => import('../recovery/AdoptKeys.svelte'));
</script>

<script lang="ts">
  import { fragmentOf, readLink } from '../../../room/link';
  import Lazy from '../../kit/Lazy.svelte';
  import Home from '../home/Home.svelte';
  import Room from '../room/Room.svelte';

  const { hash }: { hash: string } = $props();
  const link = $derived(readLink(hash));
  const invitation = $derived(typeof link === 'string' ? null : link);
</script>

{#if invitation}
  {#key fragmentOf(invitation)}
    {#if invitation.seed}
      <Lazy module={adoptKeys} props={{ invitation, seed: invitation.seed }} placeholder="screen" />
    {:else if invitation.table}
      <Lazy module={tableRoom} props={{ invitation }} placeholder="screen" />
    {:else}
      <Room {invitation} />
    {/if}
  {/key}
{:else if typeof link === 'string'}
  <Home problem={link} />
{/if}
