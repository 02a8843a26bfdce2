<!-- Under the table: what silence would cost, then how far the move has got. Only the Live pace has Ready. -->
<script lang="ts">
  import type { Setup } from '../../engine/cabin';
  import MoveProgress from '../play/MoveProgress.svelte';
  import ReadyDock from '../play/ReadyDock.svelte';
  import { actionOf, cloneVoice, costOfSilence, hasFailed, ownVoice, voteOf } from './standing';
  import { kindOf, type Play } from './telling';
  import { t } from './words/screens';

  const { play, setup, isLive }: { play: Play; setup: Setup; isLive: boolean } = $props();
  const { now } = $derived(play);
  const voice = $derived(ownVoice(play));
  const clone = $derived(cloneVoice(play));
  const isDay = $derived(kindOf(now) === 'day');

  const hasMoved = $derived(voice && (isDay ? actionOf(voice) : voteOf(voice)) !== null);
  const cloneOwesVote = $derived(hasMoved && clone && clone.menu.ballot.length > 0 && voteOf(clone) === null);
  const hint = $derived(cloneOwesVote ? t.cloneMustVote : voice ? costOfSilence(now, voice, setup) : '');

  /** A night has two moves, and the one that is not through yet is the one to show. */
  const progress = $derived.by(() => {
    const slots = voice ? [voice.ballot, voice.action].filter(({ last }) => last) : [];
    const failed = slots.find(hasFailed);
    if (!failed && (!hasMoved || cloneOwesVote)) return undefined;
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
