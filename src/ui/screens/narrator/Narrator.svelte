<!-- Announces each new phase by voice, chime or vibration. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import { announcementOf } from '../game/screens';
  import { narration } from './narration.svelte';

  const room = useRoom();
  const game = useGame();
  const play = $derived(room.view.stage.kind === 'play' ? room.view.stage.play : null);
  const phase = $derived(play && `${play.id}/${play.now.index}`);
  let told = untrack(() => phase);

  $effect(() => {
    if (phase === told) return;
    told = phase;
    untrack(() => play && narration.tell(game.screens.moodOf(play.now), announcementOf(game.screens, play)));
  });
</script>
