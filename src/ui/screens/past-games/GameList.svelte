<!-- The room's finished games, the latest first. One is read from storage only when it is picked. -->
<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg?icon';
  import type { EarlierGame } from '../../../client/earlier-games';
  import type { Ending } from '../../../room/view/types';
  import { cleanLine } from '../../../room/wire/text';
  import { dayAndTime } from '../../app/time';
  import { scores as t } from '../../locales/story';
  import { useRoom } from '../../room/open-room.svelte';
  import { useCatalog } from '../game/catalog';
  import GameWords from '../scores/GameWords.svelte';
  import EndingSheet from './EndingSheet.svelte';
  import { listGames, type ListedGame } from './list-games';

  const room = useRoom();
  const catalog = useCatalog();
  const scores = $derived(room.view.scores);
  /** Null until storage has been read. */
  let held = $state.raw<EarlierGame[] | null>(null);
  const games = $derived(held ? listGames(scores, held) : []);
  const unlisted = $derived(held ? scores.played - games.length : 0);
  let picked = $state.raw<ListedGame | null>(null);
  let ending = $state.raw<Ending | null>(null);
  let missing = $state<number | null>(null);

  const played = $derived(scores.played);
  $effect(() => {
    void played;
    void room.earlierGames().then((found) => (held = found));
  });

  async function open(game: ListedGame) {
    if (picked) return;
    [picked, missing] = [game, null];
    ending = (await game.open?.()) ?? null;
    if (!ending) [picked, missing] = [null, game.round];
  }

  const titleOf = ({ number, game }: ListedGame) =>
    [number && t.gameNumber(number), catalog.manifest(game).words.title].filter(Boolean).join(' · ');
</script>

{#snippet summary(game: ListedGame)}
  {const { winner, ownName, dealtAt } = $derived(game)}
  <span class="title">{titleOf(game)}</span>
  <span class="row small facts">
    {#if winner}
      <GameWords game={game.game} placeholder="none">
        {#snippet children(words)}<span class="whole">
            {words.ending(winner, ownName && cleanLine(ownName))}
          </span>{/snippet}
      </GameWords>
    {/if}
    {#if dealtAt}<span class="dim">{dayAndTime(dealtAt)}</span>{/if}
  </span>
{/snippet}

<ul class="stack" aria-label={t.allGames}>
  {#each games as game (game.round)}
    <li data-theme={catalog.manifest(game.game).id}>
      {#if game.open}
        <button class="row game" aria-busy={picked?.round === game.round && !ending} onclick={() => open(game)}>
          <span class="stack grow">{@render summary(game)}</span>
          <ChevronRight size={20} />
        </button>
        {#if missing === game.round}<p class="bad small" role="alert">{t.isMissing}</p>{/if}
      {:else}
        <div class="stack game">
          {@render summary(game)}
          <span class="dim small">{t.notHeld}</span>
        </div>
      {/if}
    </li>
  {/each}
</ul>
{#if unlisted > 0}<p class="dim small">{t.unlisted(unlisted)}</p>{/if}
<p class="dim small">{t.keptHere}</p>
{#if picked && ending}
  <EndingSheet title={titleOf(picked)} {ending} onclose={() => ([picked, ending] = [null, null])} />
{/if}

<style>
  ul {
    --gap: 8px;
  }
  li {
    --gap: 0;
  }
  .game {
    width: 100%;
    padding: 10px 14px;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    text-align: start;
  }
  button.game {
    border-style: solid;
    background: var(--raised);
  }
  button[aria-busy='true'] {
    opacity: 0.6;
  }
  .title {
    font: 1.12rem/1.3 var(--display);
  }
  .facts {
    flex-wrap: wrap;
    row-gap: 0;
  }
</style>
