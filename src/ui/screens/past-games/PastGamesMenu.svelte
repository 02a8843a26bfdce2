<!-- The games before this one: the last, for whoever was away when the rematch began, and the scores, which list them all. -->
<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg?icon';
  import Flag from 'lucide-static/icons/flag.svg?icon';
  import type { Ending } from '../../../room/view/types';
  import { room as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import AbandonedSheet from './AbandonedSheet.svelte';
  import EndingSheet from './EndingSheet.svelte';
  import ScoresButton from './ScoresButton.svelte';

  const room = useRoom();
  const { lastGame, abandoned } = $derived(room.view);
  let showsAbandoned = $state(false);
  let shown = $state.raw<Ending | null>(null);
</script>

<ScoresButton />
{#if abandoned}
  <button class="button" onclick={() => (showsAbandoned = true)}><Drama size={18} />{t.abandonedGame}</button>
  {#if showsAbandoned}<AbandonedSheet {abandoned} onclose={() => (showsAbandoned = false)} />{/if}
{/if}
{#if lastGame}
  <button class="button" onclick={() => (shown = lastGame())}><Flag size={18} />{t.lastGame}</button>
{/if}
{#if shown}<EndingSheet title={t.lastGame} ending={shown} onclose={() => (shown = null)} />{/if}
