<!-- The room's finished games. They are read from storage only when one is picked. -->
<script lang="ts">
  import type { Ending } from '../../../room/view/types';
  import { isolated } from '../../locales/format';
  import { dayAndTime } from '../../app/time';
  import Sheet from '../../kit/Sheet.svelte';
  import type { EarlierGame } from '../../../client/earlier-games';
  import { room as t } from '../../locales/room';
  import { useCatalog } from '../game/catalog';
  import EndingSheet from './EndingSheet.svelte';

  const { games, onclose }: { games: EarlierGame[]; onclose: () => void } = $props();
  const catalog = useCatalog();
  let picked = $state.raw<EarlierGame | null>(null);
  let ending = $state.raw<Ending | null>(null);
  let isMissing = $state(false);

  async function open(game: EarlierGame) {
    if (picked) return;
    [picked, isMissing] = [game, false];
    ending = await game.open();
    if (!ending) [picked, isMissing] = [null, true];
  }
</script>

<Sheet title={t.earlierGames} {onclose}>
  {#if isMissing}<p class="bad small" role="alert">{t.gameIsMissing}</p>{/if}
  <ul class="stack">
    {#each games as game (game.round)}
      {const { id, words } = $derived(catalog.manifest(game.game))}
      <li data-theme={id}>
        <button aria-busy={picked === game && !ending} onclick={() => open(game)}>
          <span class="row">
            <span class="title clip grow">{words.title}</span>
            {#if game.dealtAt}<span class="dim small">{dayAndTime(game.dealtAt)}</span>{/if}
          </span>
          <span class="dim small clip">{game.names.map(isolated).join(', ')}</span>
        </button>
      </li>
    {/each}
  </ul>
  <p class="dim small">{t.earlierGamesHint}</p>
  {#if picked && ending}
    <EndingSheet
      title={picked.dealtAt ? dayAndTime(picked.dealtAt) : t.earlierGames}
      {ending}
      onclose={() => ([picked, ending] = [null, null])}
    />
  {/if}
</Sheet>

<style>
  ul {
    --gap: 10px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    text-align: start;
  }
  button[aria-busy='true'] {
    opacity: 0.6;
  }
  .title {
    font: 1.12rem/1.3 var(--display);
  }
</style>
