<!-- The games before this one: the last, for whoever was away when the rematch began, and a list of them all. -->
<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg?icon';
  import Library from 'lucide-static/icons/library.svg?icon';
  import Trophy from 'lucide-static/icons/trophy.svg?icon';
  import type { Ending } from '../../../room/view/types';
  import { room as t } from '../../locales/room';
  import AbandonedSheet from './AbandonedSheet.svelte';
  import type { EarlierGame } from '../../../client/earlier-games';
  import EarlierGames from './EarlierGames.svelte';
  import EndingSheet from './EndingSheet.svelte';
  import { useRoom } from '../../room/open-room.svelte';

  const room = useRoom();
  const { lastGame, abandoned } = $derived(room.view);
  let sheet = $state<'abandoned' | 'earlier' | null>(null);
  let shown = $state.raw<Ending | null>(null);
  let earlier = $state.raw<EarlierGame[]>([]);
  const onclose = () => (sheet = null);

  void room.earlierGames().then((games) => (earlier = games));
</script>

{#if abandoned}
  <button class="button" onclick={() => (sheet = 'abandoned')}><Drama size={18} />{t.abandonedGame}</button>
  {#if sheet === 'abandoned'}<AbandonedSheet {abandoned} {onclose} />{/if}
{/if}
{#if lastGame}
  <button class="button" onclick={() => (shown = lastGame())}><Trophy size={18} />{t.lastGame}</button>
{/if}
{#if earlier.length > (lastGame ? 1 : 0)}
  <button class="button" onclick={() => (sheet = 'earlier')}><Library size={18} />{t.earlierGames}</button>
  {#if sheet === 'earlier'}<EarlierGames games={earlier} {onclose} />{/if}
{/if}
{#if shown}<EndingSheet title={t.lastGame} ending={shown} onclose={() => (shown = null)} />{/if}
