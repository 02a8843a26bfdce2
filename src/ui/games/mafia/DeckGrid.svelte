<!-- The cards that are dealt, as portraits with their counts. -->
<script lang="ts">
  import type { Card } from '../../../engine/mafia/card';
  import type { Pile } from '../../../engine/mafia/deck';
  import Name from '../../kit/Name.svelte';
  import { PORTRAITS } from './art';
  import { cardName } from './cards/wording';
  import { lobby as t } from './words';

  const { piles, onpick }: { piles: Pile[]; onpick: (card: Card) => unknown } = $props();
</script>

<ul>
  {#each piles as { card, count } (card.id)}
    <li>
      <button class={card.team} aria-label={t.pile(cardName(card), count)} onclick={() => onpick(card)}>
        <img src={PORTRAITS[card.portrait]} alt="" width="60" height="60" />
        {#if count > 1}<strong>×{count}</strong>{/if}
        <Name name={cardName(card)} />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(74px, 1fr));
    gap: 12px 4px;
  }
  button {
    --tone: var(--good);
    position: relative;
    display: grid;
    gap: 4px;
    justify-items: center;
    width: 100%;
    border-radius: 14px;
    font-size: 0.85rem;
    font-weight: 700;
  }
  .mafia {
    --tone: var(--bad);
  }
  .alone {
    --tone: var(--accent);
  }
  img {
    border: 2px solid var(--tone);
    border-radius: 14px;
  }
  strong {
    position: absolute;
    top: 40px;
    left: calc(50% + 10px);
    padding: 0 5px;
    border: 2px solid var(--surface);
    border-radius: 11px;
    background: var(--tone);
    color: var(--night);
    font-weight: 800;
    white-space: nowrap;
  }
</style>
