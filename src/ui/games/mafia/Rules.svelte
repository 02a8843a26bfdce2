<!-- The rule book for this table's deck. -->
<script lang="ts">
  import { SHIPPED_CARDS } from '../../../engine/mafia/cards';
  import type { Mafia } from '../../../engine/mafia/types';
  import type { RulesProps } from '../../screens/game/screens';
  import RuleList from '../../screens/play/RuleList.svelte';
  import { chaptersOf } from './book';
  import CardFace from './cards/CardFace.svelte';
  import { factsOf, pilesShown } from './cards/deck-facts';
  import { houseRulesOf } from './house-rules';
  import { book, houseRules } from './words';

  const { terms, players }: RulesProps<Mafia> = $props();
  const piles = $derived(pilesShown(terms.setup, players));
  const dealt = $derived(piles.map(({ card }) => card));
  const others = $derived(SHIPPED_CARDS.filter(({ id }) => !dealt.some((card) => card.id === id)));
  const facts = $derived(factsOf(piles));
  const on = $derived(houseRulesOf(terms.setup));
  let isOpen = $state(false);
</script>

<p>{book.aim(facts)}</p>
{#if on.length > 0}
  <h2>{houseRules.title}</h2>
  <RuleList rules={on.map(({ name, gist }) => `${name}. ${gist}`)} />
{/if}
<h2>{book.cards}</h2>
<ul class="stack">
  {#each piles as { card, count } (card.id)}
    <li><CardFace {card} {dealt} {count} /></li>
  {/each}
</ul>
{#each chaptersOf(terms.setup, facts) as { title, rules } (title)}
  <h2>{title}</h2>
  <div><RuleList {rules} /></div>
{/each}
{#if others.length > 0}
  <details bind:open={isOpen}>
    <summary>{book.otherCards(others.length)}</summary>
    <!-- Their portraits aren't fetched until someone looks. -->
    {#if isOpen}
      <ul class="stack">
        {#each others as card (card.id)}
          <li><CardFace {card} /></li>
        {/each}
      </ul>
    {/if}
  </details>
{/if}

<style>
  h2 {
    margin-top: 8px;
  }
  div {
    overflow-wrap: anywhere;
  }
  summary {
    padding: 12px 0;
    color: var(--accent);
    font-weight: 700;
    cursor: pointer;
  }
</style>
