<!-- A card laid face up, as tall as its words need. The card that a player holds in secret is `Card.svelte`. -->
<script lang="ts">
  import type { Card } from '../../../../engine/mafia/card';
  import { PORTRAITS } from '../art';
  import { cards as t } from '../words';
  import RuleLines from './RuleLines.svelte';
  import { cardName, cardText, goalText, teamName } from './wording';

  interface Props {
    card: Card;
    /** The table's cards, to which the goal is fitted. */
    dealt?: readonly Card[];
    /** How many of it are dealt. */
    count?: number;
    /** Small enough to stay in sight while it is edited. It leaves out the line of colour, and a team's goal. */
    compact?: boolean;
  }
  const { card, dealt, count, compact = false }: Props = $props();
  const goal = $derived(compact && card.team !== 'alone' ? '' : goalText(card, dealt));
  const text = $derived(compact ? '' : cardText(card));
</script>

<article class={{ compact }} data-team={card.team}>
  <header>
    <img src={PORTRAITS[card.portrait]} alt="" />
    <div>
      <h3>
        <bdi>{cardName(card)}</bdi>{#if count && count > 1}<span>&nbsp;×&nbsp;{count}</span>{/if}
      </h3>
      <p class="eyebrow">{teamName(card.team)}</p>
      {#if text}<p class="colour small" dir="auto">{text}</p>{/if}
    </div>
  </header>
  <RuleLines {card} />
  {#if goal}<p class="goal small"><strong>{t.howToWin}</strong> {goal}</p>{/if}
</article>

<style>
  article {
    --team: var(--good);
    display: grid;
    gap: 10px;
    padding: 12px;
    border: 1px solid color-mix(in srgb, var(--team) 45%, var(--line));
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.94rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  [data-team='mafia'] {
    --team: var(--bad);
  }
  [data-team='alone'] {
    --team: var(--accent);
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 12px;
    align-items: start;
  }
  img {
    width: 84px;
    height: 84px;
    border-radius: 12px;
    object-fit: cover;
    object-position: center 30%;
  }
  h3 {
    font-size: 1.3rem;
  }
  h3 span,
  .colour {
    color: var(--dim);
  }
  .eyebrow {
    color: var(--team);
  }
  .colour {
    /* A table's own text may pile up accents, which would spill over the rules. */
    overflow: hidden;
    font-style: italic;
    line-height: 1.3;
  }
  .goal {
    padding: 6px 10px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--team) 12%, var(--surface));
    line-height: 1.3;
  }
  .compact {
    gap: 6px;
    padding: 8px 10px;
    font-size: 0.84rem;
    line-height: 1.3;
  }
  .compact header {
    align-items: center;
  }
  .compact img {
    width: 56px;
    height: 56px;
  }
  .compact h3 {
    font-size: 1.15rem;
  }
  .compact .goal {
    padding: 4px 8px;
    font-size: inherit;
  }
</style>
