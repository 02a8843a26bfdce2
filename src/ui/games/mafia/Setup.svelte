<script lang="ts">
  import type { Mafia } from '../../../engine/mafia';
  import type { Card } from '../../../engine/mafia/card';
  import { pilesFor } from '../../../engine/mafia/deck';
  import { DECK_NAMES } from '../../../engine/mafia/named-decks';
  import Sheet from '../../kit/Sheet.svelte';
  import type { SetupProps } from '../../screens/game/screens';
  import CardFace from './cards/CardFace.svelte';
  import { deckName, sizesOf, tableFor } from './deck-summary';
  import DeckGrid from './DeckGrid.svelte';
  import HouseRules from './HouseRules.svelte';
  import { lobby as t, namedDecks } from './words';

  const { setup, players, onchange }: SetupProps<Mafia> = $props();
  const table = $derived(tableFor(setup, players));
  let reading = $state.raw<Card | null>(null);
</script>

<section class="card" aria-label={t.deck}>
  <h2><bdi>{deckName(setup.deck)}</bdi></h2>
  {#if typeof setup.deck === 'string'}<p class="small">{namedDecks[setup.deck].suits}</p>{/if}
  <DeckGrid piles={pilesFor(setup, table)} onpick={(card) => (reading = card)} />
  <p class="dim small">{t.dealtTo(table)}</p>
  {#if onchange}
    <div class="ways">
      {#each DECK_NAMES as deck (deck)}
        <button class="button" aria-pressed={deck === setup.deck} onclick={() => onchange((now) => ({ ...now, deck }))}>
          {deckName(deck)} · {sizesOf(deck)}
        </button>
      {/each}
    </div>
  {/if}
</section>
<HouseRules {setup} {onchange} />

{#if reading}<Sheet title={t.card} onclose={() => (reading = null)}><CardFace card={reading} /></Sheet>{/if}
