<script lang="ts">
  import type { Forest } from '../../../engine/forest/types';
  import { preload } from '../../kit/preload';
  import type { PlayProps } from '../../screens/game/screens';
  import Play from '../../screens/night-and-day/Play.svelte';
  import { progressOf } from '../../screens/night-and-day/progress';
  import { PORTRAITS } from './art';
  import Card from './Card.svelte';
  import End from './End.svelte';
  import Rules from './Rules.svelte';
  import { game } from './table-game';
  import Table from './Table.svelte';
  import { t } from './words';

  const { play, terms }: PlayProps<Forest> = $props();
  preload(Object.values(PORTRAITS));
  const voice = $derived(play.now.voices[0]);
  const night = $derived({
    progress: progressOf(voice?.action),
    hint: voice?.ready.chosen ? t.nobodyPicked : t.pickOne,
  });
</script>

<Play {play} {terms} {game} {night}>
  {#snippet table()}
    {#if play.now.turn.winner}<End {play} />{:else}<Table {play} {terms} />{/if}
  {/snippet}
  {#snippet rulebook()}<Rules {terms} players={play.names.length} />{/snippet}
  {#snippet card()}<Card {play} setup={terms.setup} />{/snippet}
</Play>
