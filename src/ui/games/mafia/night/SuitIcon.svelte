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

<span class={suit}><Icon size={22} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    color: var(--text);
  }
  /* Four colours, since a spade and a club are alike at this size. */
  .hearts {
    color: var(--bad);
  }
  .diamonds {
    color: var(--accent);
  }
  .clubs {
    color: var(--good);
  }
  span :global(svg) {
    fill: currentColor;
  }
</style>
