<!-- Characters to pick from, each with their trust. -->
<script lang="ts">
  import type { PublicTally } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import SeatGrid, { type Tile } from '../../screens/play/SeatGrid.svelte';
  import Pips from './Pips.svelte';
  import Weight from './Weight.svelte';
  import type { Play } from './formatters';

  interface Props {
    play: Play;
    label: string;
    seats: Seat[];
    chosen: readonly unknown[];
    marks?: (seat: Seat) => Pick<Tile, 'caption' | 'badge'>;
    onpick: (seat: Seat) => unknown;
    /** Given in a vote whose weights the table can see. */
    tally?: PublicTally | null;
  }
  const { play, label, seats, chosen, marks, onpick, tally }: Props = $props();
  const tiles = $derived(seats.map((seat) => ({ seat, pickable: true, ...marks?.(seat) })));
</script>

<div class="low">
  <SeatGrid {play} {label} {tiles} {chosen} {onpick}>
    {#snippet detail(seat)}
      <span class="detail">
        <Pips trust={play.now.board.characters[seat]?.trust ?? null} />{#if tally}<Weight {tally} {seat} />{/if}
      </span>
    {/snippet}
  </SeatGrid>
</div>

<style>
  .low {
    --tile-height: 48px;
    display: contents;
  }
  .detail {
    display: flex;
    gap: 4px;
    align-items: center;
    width: 100%;
  }
</style>
