<!-- Marks each new phase aloud. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { announcementOf, useShowing } from '../game/screens';
  import { narration } from './narration.svelte';

  const room = useRoom();
  const showing = useShowing();
  const play = $derived(room.view.stage.kind === 'play' ? room.view.stage.play : null);
  const phase = $derived(play && `${play.id}/${play.now.index}`);
  let told = untrack(() => phase);

  $effect(() => {
    if (phase === told) return;
    told = phase;
    untrack(() => play && narration.tell(showing.screens.moodOf(play.now), announcementOf(showing.screens, play)));
  });
</script>
