<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { PhaseView, Progress, VoiceView } from '../../room/view/types';
  import { t as companyWords } from '../company/words';
  import { useEndTurn } from '../pass/turns.svelte';
  import { t as passWords } from '../pass/words';
  import { useRoom } from '../room/open-room.svelte';
  import MoveProgress from './MoveProgress.svelte';
  import { t } from './words';

  interface Props {
    phase: PhaseView;
    /** The voice that is on screen, if this player has one. */
    voice: VoiceView | undefined;
    /** How far that voice's move has got. */
    progress: Progress | undefined;
    /** Shown until there is a move. */
    hint: string;
  }
  const { phase, voice, progress, hint }: Props = $props();
  const room = useRoom();
  const endTurn = room.mode === 'pass' ? useEndTurn() : null;

  const isAwaited = $derived(voice && phase.turn.awaited.includes(voice.seat));
  const isReady = $derived(voice?.ready.chosen === true);
  const shown = $derived(progress ?? (isReady ? voice?.ready.last?.progress : undefined));
</script>

<div class="row">
  <div class={['grow words', { centered: !isAwaited }]}>
    {#if isAwaited}
      <div role="status">
        {#if shown}<MoveProgress progress={shown} />{:else}<span class="small hint">{hint}</span>{/if}
      </div>
    {/if}
    {#if !endTurn}<span class="dim small">{t.readyCount(phase.ready.length, phase.turn.awaited.length)}</span>{/if}
  </div>
  {#if endTurn}
    <button class="button primary" onclick={endTurn}>{passWords.done}</button>
  {:else if room.mode === 'solo' && !voice}
    <button class="button" onclick={() => room.hurry()}>{companyWords.skip}</button>
  {:else if voice && isAwaited}
    <button
      class={['button', { primary: !isReady && progress }]}
      onclick={() => room.player.setReady(phase.index, voice.seat, !isReady)}
    >
      {#if isReady}{t.notReady}{:else}<Check size={20} />{t.ready}{/if}
    </button>
  {/if}
</div>

<style>
  .words {
    display: grid;
  }
  .hint {
    display: block;
    font-weight: 700;
    line-height: 1.2;
  }
  .button {
    flex: none;
    width: 44%;
    min-height: 52px;
    padding-inline: 8px;
  }
</style>
