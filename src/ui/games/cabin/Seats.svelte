<!-- Characters to pick from, each with their trust. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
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
    onpick?: ((seat: Seat) => unknown) | undefined;
    /** Goes beside each character's trust. */
    aside?: Snippet<[Seat]>;
  }
  const { play, label, seats, chosen, marks, onpick, aside }: Props = $props();
  const tiles = $derived(seats.map((seat) => ({ seat, pickable: onpick !== undefined, ...marks?.(seat) })));
</script>

<div class="low">
  <SeatGrid {play} {label} {tiles} {chosen} onpick={(seat) => onpick?.(seat)}>
    {#snippet detail(seat)}
      <span class="detail"><Pips trust={play.now.board.characters[seat]?.trust ?? null} />{@render aside?.(seat)}</span>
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
    justify-content: space-between;
    width: 100%;
  }
</style>
