<!-- An open phase. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import { bots as botWords, play as playWords } from '../../locales/room';
  import { tableScreen as t } from '../../locales/table-screen';
  import type { Presenter, SeatDisplay } from '../game/presenter';
  import type { PlayProps } from '../game/screens';
  import ReadyCount from '../play/ReadyCount.svelte';
  import Fit from './Fit.svelte';
  import Gauges from './Gauges.svelte';
  import Invitation from './Invitation.svelte';
  import { displayOf, lengthOf } from './phase-display';
  import Stage from './Stage.svelte';
  import TableTalk from './TableTalk.svelte';
  import type { Person } from './Tile.svelte';
  import Tiles from './Tiles.svelte';

  const { play, terms, presenter, notices }: PlayProps & { presenter: Presenter; notices: Snippet } = $props();
  const { now, names, online, bots, vacancies } = $derived(play);
  const { headline, detail, news, gauges, seats } = $derived(displayOf(presenter, play));

  /** A short piece of news is set large. A long one leaves what room it can to the talk. */
  const newsSize = $derived(lengthOf(news) > 240 ? 'long' : lengthOf(news) > 64 ? 'medium' : 'short');

  const holderOf = (seat: Seat) =>
    vacancies.some((empty) => empty.seat === seat) ? playWords.emptySeat : bots.includes(seat) ? botWords.bot : '';

  /** A game that has to hide who is online lists nobody. */
  const markOf = (seat: Seat) =>
    now.ready.includes(seat) ? 'ready' : online.length > 0 && !online.includes(seat) ? 'offline' : undefined;

  function tileOf(shown: SeatDisplay, seat: Seat): Person {
    const person = { ...shown, name: names[seat] ?? '', place: seat };
    return shown.state === 'out' ? person : { ...person, caption: shown.caption ?? holderOf(seat), mark: markOf(seat) };
  }
</script>

<Stage {headline} {detail}>
  {#snippet status()}
    {#if terms.pace.kind === 'live'}<p class="ready glass good"><ReadyCount /></p>{/if}
  {/snippet}

  {#if gauges.length > 0}<Gauges {gauges} />{/if}
  <Tiles label={t.seats} people={seats.map(tileOf)} />

  {#snippet rail()}
    {@render notices()}
    {#if news.length > 0}
      {#key now.index}
        <section class={['panel news arrive', newsSize]} aria-label={t.news}>
          <Fit class="list">
            {#each news as { text, picture, tone }, i (i)}
              <p class={tone}>
                {#if picture}<img src={picture} alt="" />{/if}{text}
              </p>
            {/each}
          </Fit>
        </section>
      {/key}
    {/if}
    <TableTalk {play} />
    <Invitation caption={t.scanToWatch} />
  {/snippet}
</Stage>

<style>
  .ready {
    flex: none;
    padding: 4px 14px;
    border-radius: 18px;
    font-size: 20px;
    font-weight: 800;
  }
  .news {
    font-size: 20px;
    font-weight: 700;
    line-height: 1.15;
  }
  :global(.scaled) .news {
    max-height: 48%;
    font-size: 28px;
  }
  :global(.scaled) .medium {
    font-size: 22px;
  }
  :global(.scaled) .long {
    max-height: none;
    font-size: 18px;
  }
  .news p + p {
    margin-top: 0.35em;
  }
  img {
    display: block;
    width: 2.6em;
    height: 2.6em;
    margin-bottom: 0.2em;
    border-radius: 0.4em;
  }
  .grave {
    color: var(--bad);
  }
  .minor {
    font-size: max(16px, 0.8em);
    font-weight: 500;
  }
</style>
