<!-- The weight of trust behind one character in the second vote: a number, and a bar along the bottom of their tile. -->
<script lang="ts">
  import Scale from 'lucide-static/icons/scale.svg?icon';
  import type { PublicTally } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import { moves } from './words';

  const { tally, seat }: { tally: PublicTally; seat: Seat } = $props();
  /** A full bar stands for at least this weight, so that the first few votes don't look decisive. */
  const MIN_SCALE = 12;
  const scale = $derived(Math.max(MIN_SCALE, ...tally.weights.map(({ total }) => total)));
  const { total, silence } = $derived(tally.weights[seat] ?? { total: 0, silence: 0 });
  const ahead = $derived(tally.leaders.length === 1 && tally.leaders[0] === seat);
</script>

<span class={['weight', { ahead, backed: total > silence }]} role="img" aria-label={moves.weight(total, silence)}>
  <Scale size={12} />{total}
  <span class="bar">
    <i style:width="{(100 * (total - silence)) / scale}%"></i>
    <i class="silence" style:width="{(100 * silence) / scale}%"></i>
  </span>
</span>

<style>
  .weight {
    display: inline-flex;
    flex: none;
    margin-inline-start: auto;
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
