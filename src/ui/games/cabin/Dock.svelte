<!-- Under the table: what silence would cost, then how far the move has got. Only the Live pace has Ready. -->
<script lang="ts">
  import type { Setup } from '../../../engine/cabin';
  import MoveProgress from '../../screens/play/MoveProgress.svelte';
  import ReadyDock from '../../screens/play/ReadyDock.svelte';
  import { actionOf, cloneVoice, costOfSilence, hasFailed, ownVoice, voteOf } from './voices';
  import { kindOf, type Play } from './formatters';
  import { moves, t } from './words';

  const { play, setup, isLive, showsClone }: { play: Play; setup: Setup; isLive: boolean; showsClone: boolean } =
    $props();
  const { now } = $derived(play);
  const voice = $derived(ownVoice(play));
  const clone = $derived(cloneVoice(play));
  const isDay = $derived(kindOf(now) === 'day');

  /** The first thing that is still undecided, if any. */
  const reminder = $derived.by(() => {
    if (!voice) return null;
    if ((isDay ? actionOf(voice) : voteOf(voice)) === null) return costOfSilence(now, voice, setup);
    if (showsClone && clone && clone.menu.ballot.length > 0 && voteOf(clone) === null) return t.cloneMustVote;
    // It is said to those who have no night action too, or its absence would tell their role.
    return kindOf(now) === 'night' && actionOf(voice) === null ? moves.silence.sleep : null;
  });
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
