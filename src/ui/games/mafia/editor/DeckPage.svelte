<!-- What a deck's link opens: its cards, to save or to start a game with. -->
<script lang="ts">
  import { mafia } from '../../../../engine/mafia';
  import type { Card } from '../../../../engine/mafia/card';
  import { cardsFor, deckProblem, pilesFor, type Deck } from '../../../../engine/mafia/deck';
  import Banner from '../../../kit/Banner.svelte';
  import Halt from '../../../kit/Halt.svelte';
  import Sheet from '../../../kit/Sheet.svelte';
  import { titles } from '../../../locales/home';
  import { startRoomWith } from '../../../screens/setups/opening';
  import SetupPage from '../../../screens/setups/SetupPage.svelte';
  import { usualTable } from '../../../screens/setups/usual-table';
  import { SCENES } from '../art';
  import CardFace from '../cards/CardFace.svelte';
  import { USUAL_PLAYERS } from '../deck-summary';
  import { readLink } from '../deck/link';
  import DeckGrid from '../DeckGrid.svelte';
  import { setupProblem } from '../forecast';
  import { lobby } from '../words';
  import { deckFormat, opened } from './format';
  import { forRoom } from './saved';
  import { deckEditor as t } from './words';

  const { link }: { link: string } = $props();
  const reading = $derived(opened(readLink(link)));
  let shown = $state.raw<Card | null>(null);

  const start = (deck: Deck, mode?: 'solo') => startRoomWith(mafia.id, { deck: forRoom(deck) }, mode);
</script>

{#if 'refusal' in reading}
  <Halt title={t.refused} text={reading.refusal} />
{:else}
  {const deck = $derived(reading.setup)}
  {const players = $derived(usualTable(mafia, { deck }, USUAL_PLAYERS))}
  {const problem = $derived(deckProblem({ deck }, players))}
  <SetupPage format={deckFormat} setup={deck} picture={SCENES.night} caption={t.deckOf(titles.mafia.title)}>
    <div class="card">
      <DeckGrid piles={pilesFor({ deck }, players)} onpick={(card) => (shown = card)} />
      <p class="dim small">{lobby.dealtTo(players)}</p>
    </div>
    {#if problem}<Banner title={setupProblem(problem)} text={t.mendInRoom} />{/if}
    <button class="button primary" onclick={() => start(deck)}>{t.startRoom}</button>
    {#if !problem}<button class="button" onclick={() => start(deck, 'solo')}>{t.playSolo}</button>{/if}
    {#snippet more()}
      {#if deck.cards}<h2>{t.itsOwnCards}</h2>{/if}
      {#each deck.cards ?? [] as card (card.id)}<CardFace {card} dealt={cardsFor({ deck }, players)} />{/each}
    {/snippet}
  </SetupPage>
  {#if shown}
    <Sheet title={lobby.card} onclose={() => (shown = null)}>
      <CardFace card={shown} dealt={cardsFor({ deck }, players)} />
    </Sheet>
  {/if}
{/if}
