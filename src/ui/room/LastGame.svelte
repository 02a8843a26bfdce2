<!-- The ending of the game before this one, for whoever was away when the rematch began. -->
<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg?icon';
  import Trophy from 'lucide-static/icons/trophy.svg?icon';
  import type { RoomView } from '../../room/view/types';
  import { knownGame } from '../app/catalog';
  import { SCREENS } from '../games';
  import Sheet from '../kit/Sheet.svelte';
  import AbandonedSheet from './AbandonedSheet.svelte';
  import { useRoom } from './open-room.svelte';
  import { t } from './words';

  const room = useRoom();
  const { lastGame, abandoned } = $derived(room.view);
  let showsAbandoned = $state(false);
  let shown = $state.raw<ReturnType<NonNullable<RoomView['lastGame']>>>(null);
</script>

{#if abandoned}
  <button class="button" onclick={() => (showsAbandoned = true)}><Drama size={18} />{t.abandonedGame}</button>
  {#if showsAbandoned}<AbandonedSheet game={abandoned} onclose={() => (showsAbandoned = false)} />{/if}
{/if}
{#if lastGame}
  <button class="button" onclick={() => (shown = lastGame())}><Trophy size={18} />{t.lastGame}</button>
{/if}
{#if shown}
  {const { End } = $derived(SCREENS[knownGame(shown.terms.game)])}
  <Sheet title={t.lastGame} onclose={() => (shown = null)}><End play={shown.play} /></Sheet>
{/if}
