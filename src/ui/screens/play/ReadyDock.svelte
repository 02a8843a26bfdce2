<script lang="ts">
  import Locate from 'lucide-static/icons/chevrons-down.svg?icon';
  import Check from 'lucide-static/icons/check.svg?icon';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Seat } from '../../../engine/core';
  import type { PhaseView, Progress, VoiceView } from '../../../room/view/types';
  import { bots as botWords, onePhone as passWords, play as t } from '../../locales/room';
  import { useEndTurn } from './end-turn';
  import { useRoom } from '../../room/open-room.svelte';
  import MoveProgress from './MoveProgress.svelte';
  import ReadyCount from './ReadyCount.svelte';

  interface Props {
    phase: PhaseView;
    /** The voice that is on screen, if this player has one. */
    voice: VoiceView | undefined;
    /** How far that voice's move has got. */
    progress: Progress | undefined;
    /** Shown until there is a move. */
    hint: string;
    /** Set if there is nothing to do in this phase but get ready. */
    hasNoMove?: boolean | undefined;
  }
  const { phase, voice, progress, hint, hasNoMove = false }: Props = $props();
  const room = useRoom();
  const endTurn = room.mode === 'pass' ? useEndTurn() : null;

  const isAwaited = $derived(voice && phase.turn.awaited.includes(voice.seat));
  const isReady = $derived(voice?.ready.chosen === true);
  const readyProgress = $derived(isReady ? voice?.ready.last?.progress : undefined);
  /** An accepted Ready isn't shown as "Accepted": a player who has made no move would think that they had. */
  const shown = $derived(progress ?? (readyProgress === 'accepted' ? undefined : readyProgress));

  /** On a shared phone it also ends the turn, so that nobody passes their secrets on with the phone. */
  async function getReady(seat: Seat) {
    if ((await room.player.getReady(phase.index, seat)) && room.sharing?.holder?.seat === seat) room.lend(null);
  }

  /** On a small screen the news and the board push the choice itself out of sight. */
  function showMove() {
    const move = document.querySelector('[data-undecided]');
    move?.scrollIntoView({ behavior: prefersReducedMotion.current ? 'instant' : 'smooth' });
    move?.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<div class="row">
  <div class={['grow words', { centered: !isAwaited }]}>
    {#if isAwaited}
      <div role="status">
        {#if shown}<MoveProgress progress={shown} />{:else if hint}<button class="row small hint" onclick={showMove}>
            {hint}<Locate size={16} />
          </button>{/if}
      </div>
    {:else if room.mode === 'solo' && !voice}
      <button class="button quiet" onclick={() => room.hurry()}>{botWords.skip}</button>
    {/if}
    <!-- Bots are ready as soon as a solo player is. -->
    {#if !room.mode}<span class="dim small">
        <ReadyCount />
      </span>{/if}
  </div>
  {#if endTurn}
    <button class="button primary" onclick={endTurn}>{passWords.done}</button>
  {:else if room.mode === 'solo' && !isAwaited}
    <button class="button primary" onclick={() => room.host.endPhase(phase.index)}>{botWords.next}</button>
  {:else if voice && isAwaited}
    <button
      class={['button', { primary: !isReady && (progress || hasNoMove) }]}
      onclick={() => (isReady ? room.player.setReady(phase.index, voice.seat, false) : getReady(voice.seat))}
    >
      {#if isReady}{t.notReady}{:else}<Check size={20} />{t.ready}{/if}
    </button>
  {:else if room.sharing}
    <button class="button primary" onclick={() => room.lend(null)}>{passWords.done}</button>
  {/if}
</div>

<style>
  .words {
    display: grid;
  }
  .hint {
    --row-gap: 4px;
    /* It reaches over the line below it, which takes no taps. */
    position: relative;
    min-height: 44px;
    margin-block: -8px;
    text-align: start;
    font-weight: 700;
    line-height: 1.2;
  }
  .row > .button {
    flex: none;
    width: 44%;
    min-height: 52px;
    padding-inline: 8px;
  }
</style>
