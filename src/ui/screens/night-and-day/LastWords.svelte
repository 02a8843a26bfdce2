<!-- The floor belongs to whoever was voted out. Their role stays secret until they have finished. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const recentTalk = lazy(() => import('../talk/RecentTalk.svelte'));
</script>

<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import Avatar from '../members/Avatar.svelte';
  import { namesOf } from './formatters';
  import type { TableWords } from './types';

  const { play, words: t, speaker }: { play: PlayView; words: TableWords; speaker: Seat } = $props();
  const room = useRoom();
  const isMine = $derived(speaker === play.seat);
  /** A shared phone's screen for everyone shows the talk itself. */
  const isForEveryone = $derived(room.mode === 'pass' || room.sharing?.holder === null);
</script>

<section class="card centered arrive" data-undecided>
  <Avatar name={play.names[speaker] ?? ''} place={speaker} size={72} />
  <h2>{isMine ? t.yourFloor : t.floor(namesOf(play, [speaker]))}</h2>
  <p class="dim small">{isMine ? (room.mode ? t.yourFloorInChat : t.yourFloorHint) : t.floorHint}</p>
</section>
{#if !isForEveryone}<Lazy module={recentTalk} props={{ play }} />{/if}

<style>
  section {
    justify-items: center;
    align-items: center;
    gap: 8px;
    padding-block: 20px;
  }
</style>
