<!-- Every card that the deck could have, with how many of it are dealt. -->
<script lang="ts">
  import { abilitiesOf, TEAMS, type Card } from '../../../../engine/mafia/card';
  import { FILLER, SHIPPED_CARDS } from '../../../../engine/mafia/cards';
  import type { Deck } from '../../../../engine/mafia/deck';
  import { PLAYERS } from '../../../../engine/mafia/named-decks';
  import Name from '../../../kit/Name.svelte';
  import Stepper from '../../../kit/Stepper.svelte';
  import { PORTRAITS } from '../art';
  import { cardName, rulesOf, teamName } from '../cards/wording';
  import { isTaken } from './edit-card';
  import { countIn, sizeOf } from './edit-deck';
  import { cardEditor, deckEditor as t } from './words';

  interface Props {
    deck: Deck;
    ownCards: Card[];
    players: number;
    onstep: (card: Card, by: number) => unknown;
    onread: (card: Card) => unknown;
  }
  const { deck, ownCards, players, onstep, onread }: Props = $props();

  const groups = $derived([
    ...(ownCards.length > 0 ? [{ title: t.ownCards, cards: ownCards }] : []),
    ...TEAMS.map((team) => ({ title: teamName(team), cards: SHIPPED_CARDS.filter((card) => card.team === team) })),
  ]);
  const size = $derived(sizeOf(deck));
  const dealtNames = $derived([...ownCards, ...SHIPPED_CARDS].filter((card) => countIn(deck, card) > 0).map(cardName));

  /** What sets a card apart, in a few words. */
  function gistOf(card: Card): string {
    const effects = [...new Set(abilitiesOf(card).flatMap(({ effects }) => effects))].map(
      (one) => cardEditor.effects[one],
    );
    const goal = card.goal ? [cardEditor.goals[card.goal]] : [];
    const parts = [...goal, ...effects.map(({ name }) => name)];
    if (parts.length === 1) parts.push(...effects.map(({ hint }) => hint));
    return parts.join(' · ') || (rulesOf(card).at(-1) ?? '');
  }
</script>

{#each groups as { title, cards } (title)}
  <h3 class="eyebrow">{title}</h3>
  <ul class="stack" aria-label={title}>
    {#each cards as card, at (at)}
      {const name = $derived(cardName(card))}
      {const isFiller = $derived(card.id === FILLER)}
      {const count = $derived(isFiller ? Math.max(0, players - size) : countIn(deck, card))}
      {const hasNamesake = $derived(!isFiller && count === 0 && isTaken(name, dealtNames))}
      <li class={['row', { absent: count === 0 }]}>
        <button class="row grow" aria-label={t.read(name)} onclick={() => onread(card)}>
          <img src={PORTRAITS[card.portrait]} alt="" width="46" height="46" />
          <span class="grow">
            <strong><Name {name} /></strong>
            <span class="dim gist">{isFiller ? t.fillers : hasNamesake ? t.namesake : gistOf(card)}</span>
          </span>
        </button>
        {#if isFiller}
          <strong class="centered count">{count}</strong>
        {:else}
          <Stepper
            label={name}
            shown={count}
            canLower={count > 0}
            canRaise={size < PLAYERS.max && !hasNamesake}
            onstep={(by) => onstep(card, by)}
          />
        {/if}
      </li>
    {/each}
  </ul>
{/each}
<p class="dim small">{t.size(size, PLAYERS.max)}</p>

<style>
  ul {
    --gap: 6px;
    --row-gap: 8px;
    margin-top: -6px;
  }
  button {
    text-align: start;
  }
  img {
    border-radius: 12px;
  }
  .absent img {
    opacity: 0.4;
  }
  .gist {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.78rem;
    line-height: 1.15;
    text-overflow: ellipsis;
    overflow-wrap: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .count {
    flex: none;
    width: 112px;
  }
</style>
