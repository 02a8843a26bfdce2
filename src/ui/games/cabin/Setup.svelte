<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const seasonSheet = lazy(() => import('./season/SeasonSheet.svelte'), 'cabin/seasons');
</script>

<script lang="ts">
  import SlidersHorizontal from 'lucide-static/icons/sliders-horizontal.svg?icon';
  import { cabin, seasonOf, type Cabin } from '../../../engine/cabin';
  import Choices from '../../kit/Choices.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import type { SetupProps } from '../../screens/game/screens';
  import Deck from './season/Deck.svelte';
  import { nameOf } from './season/differences';
  import Differences from './season/Differences.svelte';
  import { ownSeason } from './season/drafts';
  import EarlierRules from './season/EarlierRules.svelte';
  import { kindOf, STANDARD, tableFor, type Kind } from './season/edit';
  import { season as t } from './words';

  const { setup, players, onchange }: SetupProps<Cabin> = $props();
  const room = useRoom();
  const own = ownSeason(room.id);

  const { stage } = $derived(room.view);
  const hasSeasons = $derived(!('terms' in stage) || stage.terms.rules === cabin.rules);
  const heading = $derived(hasSeasons ? t.season : t.houseRules);
  const table = $derived(tableFor(players));
  const kind = $derived(kindOf(setup));
  const kinds: Kind[] = $derived(kind === 'own' || own.setup ? ['book', 'even', 'own'] : ['book', 'even']);
  let showsSheet = $state(false);

  const choose = (chosen: Kind) =>
    onchange?.((now) => {
      if (kindOf(now) === 'own') own.keep(now);
      return chosen === 'own' ? (own.setup ?? now) : STANDARD[chosen];
    });
</script>

<section class="card" aria-label={heading}>
  <h2>{heading}</h2>
  {#if hasSeasons && onchange}
    <Choices
      label={t.choose}
      options={kinds.map((value) => ({ value, label: t.kinds[value] }))}
      chosen={kind}
      onchoose={choose}
    />
  {/if}
  {#if hasSeasons && (setup.name || !onchange)}<h3><bdi>{nameOf(setup)}</bdi></h3>{/if}
  <Deck counts={seasonOf(setup, table).roles} />
  {#if hasSeasons}
    <Differences {setup} {table} />
    {#if onchange || kind === 'own'}
      <button class="button quiet small" onclick={() => (showsSheet = true)}>
        {#if onchange}<SlidersHorizontal size={18} />{t.edit}{:else}{t.keep}{/if}
      </button>
    {/if}
  {:else}
    <EarlierRules {setup} {onchange} />
  {/if}
</section>

{#if showsSheet && hasSeasons}
  <Lazy module={seasonSheet} props={{ setup, table, onchange, onclose: () => (showsSheet = false) }} />
{/if}

<style>
  h3 {
    color: var(--accent);
  }
  button {
    margin-block: -4px -8px;
  }
</style>
