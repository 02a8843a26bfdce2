<!-- A seat's secret action. It would tell a neighbour the role, so the menu stays in a sheet and the choice shows only while held. -->
<script lang="ts">
  import Eye from 'lucide-static/icons/eye.svg?icon';
  import type { Action } from '../../../engine/core';
  import Hold from '../../kit/Hold.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import MoveStatus from './MoveStatus.svelte';
  import PartnerPicks from './PartnerPicks.svelte';
  import Picker from './Picker.svelte';
  import { actionOf, type Voice } from './voices';
  import { kindOf, tellAction, type Play } from './formatters';
  import { moves } from './words';

  const { play, voice }: { play: Play; voice: Voice } = $props();
  const room = useRoom();
  const isDay = $derived(kindOf(play.now) === 'day');
  const title = $derived(isDay ? moves.dayAction : moves.nightAction);
  const hasChosen = $derived(actionOf(voice) !== null);
  let isPicking = $state(false);

  const declare = (action: Action) => room.player.declare(play.now.index, voice.seat, action);
</script>

<section class="card" aria-label={title} data-undecided={hasChosen ? undefined : ''}>
  <div>
    <h2>{title}</h2>
    <p class="dim small">{isDay ? moves.dayHint : moves.nightHint}</p>
  </div>
  <MoveStatus
    move={voice.action}
    tell={(action) => (action.do === null ? null : moves.secretChoice)}
    onwithdraw={() => declare({ do: null })}
  />
  <button class={['button', { primary: isDay && !hasChosen }]} onclick={() => (isPicking = true)}>
    {hasChosen ? moves.change : moves.choose}
  </button>
  <Hold label={moves.holdForChoice}>
    {#snippet secret()}
      <div class="card centered">
        <h2><bdi>{voice.action.chosen?.do ? tellAction(play, voice.action.chosen) : moves.nothingStands}</bdi></h2>
        <PartnerPicks {play} />
      </div>
    {/snippet}
    <span class="button quiet small"><Eye size={18} />{moves.holdForChoice}</span>
  </Hold>
</section>

{#if isPicking}<Picker {play} {voice} {title} {declare} onclose={() => (isPicking = false)} />{/if}

<style>
  section {
    gap: 8px;
    padding: 12px;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
