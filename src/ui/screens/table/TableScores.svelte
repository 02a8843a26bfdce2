<!-- The game's honours, and the room's standings as far down as there is room. Everyone's points are on their tiles too. -->
<script lang="ts">
  import Award from 'lucide-static/icons/award.svg?icon';
  import type { Highlights } from '../../../room/wire/scores';
  import { cleanLine } from '../../../room/wire/text';
  import Banner from '../../kit/Banner.svelte';
  import { isolated, listOf } from '../../locales/format';
  import { scores as t } from '../../locales/story';
  import { tableScreen as tableWords } from '../../locales/table-screen';
  import { useRoom } from '../../room/open-room.svelte';
  import { wordFor } from '../game/score-words';
  import GameWords from '../scores/GameWords.svelte';
  import Standings from '../scores/Standings.svelte';
  import { keepFirstRows } from './fit';
  import Fit from './Fit.svelte';
  import { IN_LONG_TEXT, shortened } from './phase-display';

  const { highlights }: { highlights: Highlights | null } = $props();
  const room = useRoom();
  const { standings, isDisputed } = $derived(room.view.scores);
  let dropped = $state(0);

  function namesOf(seats: number[]): string {
    const names = seats.map((seat) => cleanLine(highlights?.names[seat] ?? '?'));
    return listOf(shortened(names, seats.length > 1 ? IN_LONG_TEXT : undefined).map(isolated));
  }
</script>

{#if highlights && highlights.honours.length > 0}
  <GameWords game={highlights.game} placeholder="none">
    {#snippet children(words)}
      <div class={['panel honours', { areMany: highlights.honours.length > 3 }]}>
        <Fit class="list">
          <ul aria-label={t.honoursTitle}>
            {#each highlights.honours as { kind, seats }, i (i)}
              {const honour = $derived(wordFor(t.honours, kind) ?? words.honour(kind))}
              {#if honour}<li><span><Award />{honour.title}</span> <b>{namesOf(seats)}</b></li>{/if}
            {/each}
          </ul>
        </Fit>
      </div>
    {/snippet}
  </GameWords>
{/if}
{#if isDisputed}<Banner title={t.disputed} />{/if}
{#if standings.length > 0}
  <div class="standings" {@attach keepFirstRows((count) => (dropped = count))}>
    <div class="panel">
      <Standings {standings} hasLegend={false} />
      <p class="more dim">{tableWords.more(dropped)}</p>
    </div>
  </div>
{/if}

<style>
  .honours,
  .standings {
    order: var(--after-people);
  }
  :global(.scaled) .honours {
    font-size: 21px;
  }
  :global(.scaled) .areMany {
    font-size: 17px;
  }
  li {
    line-height: 1.15;
  }
  li + li {
    margin-top: 0.25em;
  }
  li span {
    margin-right: 0.2em;
    color: var(--accent);
    font-family: var(--display);
  }
  .honours:not(.areMany) b {
    display: block;
    margin-left: 1.2em;
  }
  li :global(svg) {
    margin-right: 0.2em;
    vertical-align: -0.12em;
  }
  :global(.scaled) .standings {
    --smallest: 16px;
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
    font-size: 19px;
  }
  .standings > :global(.panel[hidden]) {
    display: none;
  }
  .more {
    display: none;
    font-size: 16px;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  /* It comes with the first row that is dropped, so the rows make room for it too. */
  .standings:has(:global(tr[hidden])) .more {
    display: block;
  }
  .standings :global(:is(th, td)) {
    padding-block: 0.15em;
  }
  .standings :global(:is(th, td):not(.name, .points)) {
    width: 1.4em;
  }
  .standings :global(bdi) {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  /* That someone is a bot, or has left, isn't worth a line here. */
  .standings :global(small) {
    display: none;
  }
</style>
