<!-- The lobby's deck and house rules. The sheets that choose, edit and keep a deck are fetched when they are opened. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const deckChooser = lazy(() => import('./editor/DeckChooser.svelte'), 'mafia/editor');
  const deckEditor = lazy(() => import('./editor/DeckEditor.svelte'), 'mafia/editor');
  const deckKeeper = lazy(() => import('./editor/DeckKeeper.svelte'), 'mafia/editor');
  const cardEditor = lazy(() => import('./editor/CardEditor.svelte'), 'mafia/editor');
</script>

<script lang="ts">
  import Bookmark from 'lucide-static/icons/bookmark.svg?icon';
  import Copy from 'lucide-static/icons/copy.svg?icon';
  import Layers from 'lucide-static/icons/layers.svg?icon';
  import Pencil from 'lucide-static/icons/pencil.svg?icon';
  import SlidersHorizontal from 'lucide-static/icons/sliders-horizontal.svg?icon';
  import Sparkles from 'lucide-static/icons/sparkles.svg?icon';
  import type { Mafia } from '../../../engine/mafia';
  import type { Card } from '../../../engine/mafia/card';
  import { cardsFor, pilesFor } from '../../../engine/mafia/deck';
  import Lazy from '../../kit/Lazy.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { isolated } from '../../locales/format';
  import { useRoom } from '../../room/open-room.svelte';
  import type { SetupProps } from '../../screens/game/screens';
  import CardFace from './cards/CardFace.svelte';
  import { deckName, sizesOf, tableFor } from './deck-summary';
  import DeckGrid from './DeckGrid.svelte';
  import { unfinishedCards, type Source } from './editor/drafts';
  import HouseRules from './HouseRules.svelte';
  import { lobby as t, namedDecks } from './words';

  const { setup, players, onchange }: SetupProps<Mafia> = $props();
  const unfinished = unfinishedCards(useRoom().id);

  let sheet = $state<'choose' | 'edit' | 'keep' | null>(null);
  let reading = $state.raw<Card | null>(null);
  let source = $state.raw<Source | null>(null);
  /** The size of table that the organiser tries the deck on while editing it. */
  let tried = $state<number | null>(null);

  const table = $derived(tableFor(setup, players));
  const lobby = $derived({ setup, table: tried ?? table, onchange });

  function work(on: Source) {
    [source, reading] = [on, null];
  }
  const invent = () => work({ kind: 'new' });

  function onclose() {
    [sheet, tried] = [null, null];
  }
</script>

<section class="card" aria-label={t.deck}>
  <div>
    <p class="eyebrow">
      {t.deck}{#if typeof setup.deck === 'string'}&nbsp;· {sizesOf(setup.deck)}{/if}
    </p>
    <h2><bdi>{deckName(setup.deck)}</bdi></h2>
  </div>
  {#if typeof setup.deck === 'string'}<p class="small">{namedDecks[setup.deck].suits}</p>{/if}
  <DeckGrid piles={pilesFor(setup, table)} onpick={(card) => (reading = card)} />
  <p class="dim small">{t.dealtTo(table)}</p>
  {#if onchange}
    <div class="ways">
      <button class="button" onclick={() => (sheet = 'choose')}><Layers size={18} />{t.choose}</button>
      <button class="button" onclick={() => (sheet = 'edit')}><SlidersHorizontal size={18} />{t.edit}</button>
      {#if !unfinished.items.some((draft) => draft.source.kind === 'new')}
        <button class="button" onclick={invent}><Sparkles size={18} />{t.invent}</button>
      {/if}
      {#each unfinished.items as { source: from, card }, at (at)}
        <button class="button unfinished" onclick={() => work(from)}>
          <Pencil size={18} /><span class="whole">
            {card.name.trim() ? t.resume(isolated(card.name)) : t.resumeNameless}
          </span>
        </button>
      {/each}
    </div>
  {/if}
  {#if typeof setup.deck !== 'string'}
    <button class="button quiet small keep" onclick={() => (sheet = 'keep')}><Bookmark size={18} />{t.keep}</button>
  {/if}
</section>
<HouseRules {setup} {onchange} />

{#if sheet === 'keep'}
  <Lazy module={deckKeeper} props={{ lobby, onclose }} />
{:else if sheet === 'choose' && onchange}
  <Lazy module={deckChooser} props={{ lobby, onclose }} />
{:else if sheet === 'edit' && onchange}
  <Lazy
    module={deckEditor}
    props={{
      lobby,
      onclose,
      oninvent: invent,
      onread: (card: Card) => (reading = card),
      onresize: (size: number) => (tried = size),
    }}
  />
{/if}

{#if reading}
  {const card = $derived(reading)}
  {const name = $derived(card.name)}
  <Sheet title={t.card} onclose={() => (reading = null)}>
    <CardFace {card} dealt={[card, ...cardsFor(setup, lobby.table)]} />
    {#if onchange}
      <div class="ways">
        {#if name}
          <button class="button" onclick={() => work({ kind: 'change', card: { ...card, name } })}>
            <Pencil size={18} />{t.changeCard}
          </button>
        {/if}
        <button class="button" onclick={() => work({ kind: 'copy', card })}><Copy size={18} />{t.copyCard}</button>
      </div>
    {/if}
  </Sheet>
{/if}

{#if source && onchange}<Lazy module={cardEditor} props={{ lobby, source, onclose: () => (source = null) }} />{/if}

<style>
  .unfinished {
    border-color: var(--accent);
    color: var(--accent);
  }
  .keep {
    margin-block: -6px -8px;
  }
</style>
