<!-- A seat's secret action. It would tell a neighbour the role, so the menu stays in a sheet and the choice shows only while held. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import Eye from 'lucide-static/icons/eye.svg?icon';
  import type { Season } from '../../../engine/cabin';
  import type { Action } from '../../../engine/core';
  import Hold from '../../kit/Hold.svelte';
  import MoveProgress from '../../screens/play/MoveProgress.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import MoveStatus from './MoveStatus.svelte';
  import PartnerPicks from './PartnerPicks.svelte';
  import Picker from './Picker.svelte';
  import { hasSettledNight, type Sleep } from './todo';
  import { actionOf, hasFailed, type Voice } from './voices';
  import { kindOf, tellAction, type Play } from './formatters';
  import { moves } from './words';

  const { play, season, voice, sleep }: { play: Play; season: Season; voice: Voice; sleep: Sleep } = $props();
  const room = useRoom();
  const isDay = $derived(kindOf(play.now) === 'day');
  const title = $derived(isDay ? moves.dayAction : moves.nightAction);
  const { last, chosen } = $derived(voice.action);
  const isSettled = $derived(isDay ? actionOf(voice) !== null : hasSettledNight(voice, sleep));
  const choice = $derived(chosen?.do ? tellAction(play, chosen) : isSettled ? moves.sleep : moves.nothingStands);
  let isPicking = $state(false);

  const declare = (action: Action) => room.player.declare(play.now.index, voice.seat, action);

  function doNothing() {
    if (actionOf(voice) === null) sleep.choose();
    else void declare({ do: null });
  }
</script>

<section class="stack" aria-label={title} data-undecided={isSettled ? undefined : ''}>
  <div>
    <h2>{title}</h2>
    <!-- Once it is through, a night action looks the same as the choice to do nothing. -->
    <div class="small hint" role="status">
      {#if isDay || !isSettled}
        <span class="dim">{isDay ? moves.dayHint : moves.nightHint}</span>
      {:else if last && last.progress !== 'accepted' && !hasFailed(voice.action)}
        <MoveProgress progress={last.progress} />
      {:else}
        <span class="row good"><Check size={16} />{moves.settled}</span>
      {/if}
    </div>
  </div>
  <div class="buttons">
    <button class={['button', { primary: !isSettled }]} onclick={() => (isPicking = true)}>
      {isSettled ? moves.change : moves.choose}
    </button>
    <Hold label={moves.holdForChoice}>
      {#snippet secret()}
        <div class="card centered">
          <h2><bdi>{choice}</bdi></h2>
          {#if last && actionOf(voice) !== null && !hasFailed(voice.action)}
            <div class="progress"><MoveProgress progress={last.progress} /></div>
          {/if}
          <PartnerPicks {play} />
        </div>
      {/snippet}
      <span class="button quiet small"><Eye size={18} />{moves.holdForChoice}</span>
    </Hold>
  </div>
  {#if isDay || hasFailed(voice.action)}
    <MoveStatus
      move={voice.action}
      tell={(action) => (action.do === null ? null : moves.secretChoice)}
      onwithdraw={() => declare({ do: null })}
    />
  {/if}
</section>

{#if isPicking}
  <Picker
    {play}
    {season}
    {voice}
    {title}
    {declare}
    onsleep={isDay ? undefined : doNothing}
    onclose={() => (isPicking = false)}
  />
{/if}

<style>
  section {
    --gap: 8px;
  }
  h2 {
    font-size: 1.25rem;
  }
  .hint {
    --row-gap: 4px;
    line-height: 1.3;
  }
  .good {
    font-weight: 700;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    align-items: center;
  }
  .buttons > .button {
    min-height: 50px;
    padding-inline: 8px;
    font-size: 0.95rem;
  }
  .quiet {
    gap: 6px;
    padding: 4px;
    text-align: start;
  }
  .progress {
    justify-self: center;
  }
</style>
