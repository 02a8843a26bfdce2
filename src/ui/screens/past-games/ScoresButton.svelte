<!-- Opens the room's scores. It is there once a game has been played to its end. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const scoresSheet = lazy(() => import('./ScoresSheet.svelte'), 'story');
</script>

<script lang="ts">
  import Crown from 'lucide-static/icons/crown.svg?icon';
  import Trophy from 'lucide-static/icons/trophy.svg?icon';
  import Lazy from '../../kit/Lazy.svelte';
  import { room as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const room = useRoom();
  const { played, standings } = $derived(room.view.scores);
  const [first, second] = $derived(standings);
  const leader = $derived(second?.place === 1 ? undefined : first);
  let isOpen = $state(false);
</script>

{#if played > 0}
  <button class="button" aria-label={t.scores} onclick={() => (isOpen = true)}>
    <Trophy size={18} />
    <span class="label">{t.scores}</span>
    {#if leader}<span class="row dim small leader"><Crown size={16} /><bdi class="clip">{leader.name}</bdi></span>{/if}
  </button>
  {#if isOpen}<Lazy module={scoresSheet} props={{ onclose: () => (isOpen = false) }} />{/if}
{/if}

<style>
  .label {
    flex: none;
  }
  .leader {
    --row-gap: 5px;
    margin-inline-start: auto;
    padding-inline-start: 12px;
  }
</style>
