<!-- Characters to pick from, each with their trust. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import SeatGrid, { type Tile } from '../../screens/play/SeatGrid.svelte';
  import Pips from './Pips.svelte';
  import type { Play } from './formatters';

  interface Props {
    play: Play;
    label: string;
    seats: Seat[];
    chosen: readonly unknown[];
    marks?: (seat: Seat) => Pick<Tile, 'caption' | 'badge'>;
    onpick: (seat: Seat) => unknown;
  }
  const { play, label, seats, chosen, marks, onpick }: Props = $props();
  const tiles = $derived(seats.map((seat) => ({ seat, pickable: true, ...marks?.(seat) })));
</script>

<div class="low">
  <SeatGrid {play} {label} {tiles} {chosen} {onpick}>
    {#snippet detail(seat)}<Pips trust={play.now.board.characters[seat]?.trust ?? 0} />{/snippet}
  </SeatGrid>
</div>

<style>
  .low {
    --tile-height: 48px;
    display: contents;
  }
</style>
