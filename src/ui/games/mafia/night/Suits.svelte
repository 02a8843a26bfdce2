<!-- The choice between a card's abilities, in a form that tells a neighbour nothing. -->
<script lang="ts">
  import { night as t } from '../words';
  import type { NightChoice } from './choice.svelte';
  import SuitIcon from './SuitIcon.svelte';

  const { choice }: { choice: NightChoice } = $props();
  const { suits } = $derived(choice.night.form);
</script>

<div class={{ isCrowded: suits.length > 2 }} role="group" aria-label={t.suit}>
  {#each suits as suit (suit)}
    <button class="row" data-suit={suit} aria-pressed={suit === choice.taps.suit} onclick={() => choice.pickSuit(suit)}>
      <SuitIcon {suit} />{t.suits[suit]}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
  button {
    --row-gap: 8px;
    justify-content: center;
    min-height: 48px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--raised);
    font-weight: 700;
  }
  .isCrowded button {
    --row-gap: 0;
    flex-direction: column;
    padding-top: 4px;
    font-size: 0.78rem;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 13%, var(--surface));
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
