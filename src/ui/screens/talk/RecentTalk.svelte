<!-- The last of what was said in the open in this phase. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { play as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import { formatLine } from './claims';
  import Lines from './Lines.svelte';

  const { play, maxLines = 20 }: { play: PlayView; maxLines?: number } = $props();
  const game = useGame();
  const lines = $derived(play.now.chat.slice(-maxLines).map((line) => formatLine(game, play, line)));
</script>

{#if lines.length > 0}
  <div role="log" aria-label={t.tabs.chat}><Lines {lines} names={play.names} /></div>
{/if}
