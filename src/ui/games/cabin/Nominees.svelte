<!-- Whom the second vote may name, each with the weight of trust behind them so far. -->
<script lang="ts">
  import Scale from 'lucide-static/icons/scale.svg?icon';
  import { nomineesOn, type PublicTally } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import Seats from './Seats.svelte';
  import type { Play } from './formatters';
  import { moves } from './words';

  interface Props {
    play: Play;
    label: string;
    tally: PublicTally | null;
    chosen?: unknown;
    /** Not given to someone who has no vote. */
    onpick?: (seat: Seat) => unknown;
  }
  const { play, label, tally, chosen, onpick }: Props = $props();
  /** A full bar stands for at least this weight, so that the first few votes don't look decisive. */
  const MIN_SCALE = 12;
  const scale = $derived(Math.max(MIN_SCALE, ...(tally?.weights.map(({ total }) => total) ?? [])));
</script>

<Seats {play} {label} seats={nomineesOn(play.now.board)} chosen={[chosen]} {onpick}>
  {#snippet aside(seat)}
    {const weight = $derived(tally?.weights[seat])}
    {#if weight}
      {const { total, silence } = $derived(weight)}
      {const ahead = $derived(tally?.leaders.length === 1 && tally.leaders[0] === seat)}
      <span class={['weight', { ahead, backed: total > silence }]} role="img" aria-label={moves.weight(total, silence)}>
        <Scale size={12} />{total}
        <span class="bar">
          <i style:width="{(100 * (total - silence)) / scale}%"></i>
          <i class="silence" style:width="{(100 * silence) / scale}%"></i>
        </span>
      </span>
    {/if}
  {/snippet}
</Seats>

<style>
  .weight {
    display: inline-flex;
    flex: none;
    gap: 2px;
    align-items: center;
    color: var(--dim);
    font-size: 0.85rem;
    font-weight: 800;
    line-height: 1;
  }
  .backed {
    color: var(--text);
  }
  .ahead {
    color: var(--bad);
  }
  /* It lies along the bottom of the tile. */
  .bar {
    position: absolute;
    inset: auto 12px 0;
    display: flex;
    height: 3px;
  }
  i {
    background: currentColor;
    transition: width 0.3s;
  }
  .silence {
    background: repeating-linear-gradient(90deg, transparent 0 2px, currentColor 2px 5px);
    opacity: 0.6;
  }
</style>
