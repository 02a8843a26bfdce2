<!-- A game on the host's phone, which friends share while others play on their own. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import type { PlayProps } from '../game/screens';
  import ForEveryone from './ForEveryone.svelte';
  import WhoIsNext from './WhoIsNext.svelte';

  const { play, terms }: PlayProps = $props();
  const room = useRoom();
  const { screens } = useGame();
  const holder = $derived(room.sharing?.holder?.key);
  const index = $derived(play.now.index);

  onDestroy(() => room.lend(null));
</script>

<svelte:document onvisibilitychange={() => room.lend(null)} />

<!-- Each person gets a screen of their own, so that no open sheet, held card or half-made choice is left to the next. -->
{#key `${index}/${holder}`}
  {#if holder || play.now.turn.winner}
    <screens.Play {play} {terms} />
  {:else}
    <ForEveryone {play} {terms}><WhoIsNext phase={play.now} /></ForEveryone>
  {/if}
{/key}
