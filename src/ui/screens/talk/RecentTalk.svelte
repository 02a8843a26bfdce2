<!-- The last of what was said in the open in this phase. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { play as t } from '../../locales/room';
  import { tellLine } from './claims';
  import Lines from './Lines.svelte';
  import { useShowing } from '../game/screens';

  const { play, most = 20 }: { play: PlayView; most?: number } = $props();
  const showing = useShowing();
  const lines = $derived(play.now.chat.slice(-most).map((line) => tellLine(showing, play, line)));
</script>

{#if lines.length > 0}
  <div role="log" aria-label={t.tabs.chat}><Lines {lines} names={play.names} /></div>
{/if}
