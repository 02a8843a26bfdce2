<!-- Under the table: what is still to do, then how far the move has got. Only the Live pace has Ready. -->
<script lang="ts">
  import type { Setup } from '../../../engine/cabin';
  import MoveProgress from '../../screens/play/MoveProgress.svelte';
  import ReadyDock from '../../screens/play/ReadyDock.svelte';
  import { reminderOf, type Sleep } from './todo';
  import { hasFailed, ownVoice } from './voices';
  import type { Play } from './formatters';

  interface Props {
    play: Play;
    setup: Setup;
    sleep: Sleep;
    isLive: boolean;
    showsClone: boolean;
  }
  const { play, setup, sleep, isLive, showsClone }: Props = $props();
  const { now } = $derived(play);
  const voice = $derived(ownVoice(play));
  const reminder = $derived(reminderOf(play, setup, { sleep, showsClone }));
  const hint = $derived(reminder ?? '');

  /** A night has two moves, and the one that is not through yet is the one to show. */
  const progress = $derived.by(() => {
    const slots = voice ? [voice.ballot, voice.action].filter(({ last }) => last) : [];
    const failed = slots.find(hasFailed);
    if (reminder && !failed) return undefined;
    return (failed ?? slots.find(({ last }) => last?.progress !== 'accepted') ?? slots[0])?.last?.progress;
  });
</script>

{#if isLive}
  <ReadyDock phase={now} {voice} {progress} {hint} />
{:else if voice && now.turn.awaited.includes(voice.seat)}
  <div class="small" role="status">
    {#if progress}<MoveProgress {progress} />{:else}{hint}{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: center;
    font-weight: 700;
  }
</style>
