<!-- The stage that the room is at, once its game's code is here. -->
<script lang="ts" module>
  import { lazy, type LazyModule } from '../../app/lazy.svelte';

  // It brings the audit with it.
  const ending = lazy(() => import('./TableEnding.svelte'));
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Banner from '../../kit/Banner.svelte';
  import Pending from '../../kit/Pending.svelte';
  import UpdateButton from '../../kit/UpdateButton.svelte';
  import { room as roomWords } from '../../locales/room';
  import { tableScreen as t } from '../../locales/table-screen';
  import { useRoom } from '../../room/open-room.svelte';
  import type { LoadedGame } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import { announcementOf } from '../game/screens';
  import Invitation from './Invitation.svelte';
  import Stage from './Stage.svelte';
  import TableLobby from './TableLobby.svelte';
  import TablePlay from './TablePlay.svelte';

  const { module, notices }: { module: LazyModule<LoadedGame>; notices: Snippet } = $props();
  const room = useRoom();
  const { stage } = $derived(room.view);
  const game = $derived(module.value);
  const presenter = $derived(game?.screens.presenter.value?.presenter);
  const awaited = $derived(!game ? module : !presenter ? game.screens.presenter : ending);

  $effect.pre(() => void game?.screens.presenter.prefetch());
</script>

{#if stage.kind === 'play' && game}
  <p class="unseen" role="status">{announcementOf(game.screens, stage.play)}</p>
{/if}
{#if stage.kind === 'lobby' || stage.kind === 'dealing'}
  <TableLobby {stage} {presenter} {notices} />
{:else if stage.kind === 'play' && game && presenter && (ending.value || !stage.play.now.turn.winner)}
  {#key stage.play.id}
    <GameProvider {game}>
      {#if ending.value && stage.play.now.turn.winner}
        <ending.value.default play={stage.play} {presenter} {notices} />
      {:else}
        <TablePlay play={stage.play} terms={stage.terms} {presenter} {notices} />
      {/if}
    </GameProvider>
  {/key}
{:else}
  <Stage>
    <div class="waiting">
      {#if stage.kind === 'searching'}
        <Banner calm title={t.searching} text={t.searchingHint} />
      {:else if stage.kind === 'unsupported'}
        <Banner title={roomWords.unsupported} text={roomWords.unsupportedHint}><UpdateButton look="quiet" /></Banner>
      {:else}
        <Pending module={awaited} />
      {/if}
    </div>
    {#snippet rail()}
      {@render notices()}
      <Invitation caption={t.scanToJoin} isLarge />
    {/snippet}
  </Stage>
{/if}

<style>
  .waiting {
    max-width: 640px;
    margin: auto;
    font-size: 22px;
  }
</style>
