<!-- How many are ready, of those whom the open phase waits for. -->
<script lang="ts">
  import { play as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const room = useRoom();
  const { stage } = $derived(room.view);
</script>

{#if stage.kind === 'play'}
  {const { now, vacancies } = $derived(stage.play)}
  {const awaited = $derived(now.turn.awaited.filter((seat) => !vacancies.some((empty) => empty.seat === seat)))}
  {t.readyCount(awaited.filter((seat) => now.ready.includes(seat)).length, awaited.length)}
{/if}
