<!-- The public screen of a game on one phone, shown before and after the phone is passed round. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import Sheet from '../../kit/Sheet.svelte';
  import { onePhone as t } from '../../locales/room';
  import type { PlayProps } from '../game/screens';
  import ForEveryone from './ForEveryone.svelte';
  import Predictors from './Predictors.svelte';

  interface Props extends PlayProps {
    /** Those who take the phone in this phase. */
    seats: Seat[];
    hasGoneRound: boolean;
    onround: (seats: Seat[]) => void;
    onclose: () => void;
  }
  const { play, terms, seats, hasGoneRound, onround, onclose }: Props = $props();
  let isChoosing = $state(false);

  const idle = $derived(play.now.turn.phase.kind === 'last-words' ? t.lastWords : t.nobody);
  const hint = $derived(
    seats.length === 0 ? idle : hasGoneRound ? t.talk : play.now.index === 0 ? t.firstRound : t.readOut,
  );
</script>

<ForEveryone {play} {terms}>
  <p class="dim small centered">{hint}</p>
  {#if hasGoneRound || seats.length === 0}
    {#if seats.length > 0}
      <div class="ways">
        <button class="button" onclick={() => (isChoosing = true)}>{t.change}</button>
        <button class="button" onclick={() => onround(seats)}>{t.again}</button>
      </div>
    {/if}
    <button class="button primary" onclick={onclose}>{t.close}</button>
  {:else}
    <button class="button primary" onclick={() => onround(seats)}>{t.start}</button>
  {/if}
  <Predictors {play} {terms} />
</ForEveryone>

{#if isChoosing}
  <Sheet title={t.change} onclose={() => (isChoosing = false)}>
    <div class="ways">
      {#each seats as seat (seat)}
        <button class="button" onclick={() => onround([seat])}><bdi class="whole">{play.names[seat]}</bdi></button>
      {/each}
    </div>
  </Sheet>
{/if}
