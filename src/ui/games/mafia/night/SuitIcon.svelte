<script lang="ts">
  import Club from 'lucide-static/icons/club.svg?icon';
  import Diamond from 'lucide-static/icons/diamond.svg?icon';
  import Heart from 'lucide-static/icons/heart.svg?icon';
  import Spade from 'lucide-static/icons/spade.svg?icon';
  import type { Suit } from './form';

  const ICONS = { spades: Spade, hearts: Heart, clubs: Club, diamonds: Diamond };

  const { suit }: { suit: Suit } = $props();
  const Icon = $derived(ICONS[suit]);
</script>

<span class={{ bad: suit === 'hearts' || suit === 'diamonds' }}><Icon size={22} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    color: var(--text);
  }
  .bad {
    color: var(--bad);
  }
  span :global(svg) {
    fill: currentColor;
  }
</style>
