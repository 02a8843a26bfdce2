<!-- The public screen of a game on one phone, shown before and after the phone is passed round. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import { takeFocus } from '../../kit/focus';
  import Scene from '../../kit/Scene.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { onePhone as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import HostControls from '../play/HostControls.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import RoomBar from '../menu/RoomBar.svelte';
  import type { PlayProps } from '../game/screens';
  import RecentTalk from '../talk/RecentTalk.svelte';
  import RulesButton from '../welcome/RulesButton.svelte';

  interface Props extends PlayProps {
    /** Those who take the phone in this phase. */
    seats: Seat[];
    hasGoneRound: boolean;
    onround: (seats: Seat[]) => void;
    onclose: () => void;
  }
  const { play, terms, seats, hasGoneRound, onround, onclose }: Props = $props();
  const { screens } = useGame();
  let isChoosing = $state(false);

  const idle = $derived(play.now.turn.phase.kind === 'last-words' ? t.lastWords : t.nobody);
  const hint = $derived(
    seats.length === 0 ? idle : hasGoneRound ? t.talk : play.now.index === 0 ? t.firstRound : t.readOut,
  );
</script>

<div class="page" data-phase={play.now.index}>
  <Scene picture={screens.sceneOf(play.now)} height="clamp(130px, 20dvh, 190px)">
    {#snippet bar()}<RoomBar>
        <RulesButton {terms} players={play.names.length} /><HostControls phase={play.now} pace={terms.pace} />
      </RoomBar>{/snippet}
    <p class="small">{t.forAll}</p>
    <h1 {@attach takeFocus}>{screens.titleOf(play.now)}</h1>
  </Scene>

  <main class="column stack">
    <Alerts />
    <screens.Table {play} {terms} />
    <RecentTalk {play} />
  </main>

  <footer>
    <div class="column stack">
      <p class="dim small centered">{hint}</p>
      {#if hasGoneRound || seats.length === 0}
        {#if seats.length > 0}
          <div class="ways">
            <button class="button" onclick={() => (isChoosing = true)}>{t.change}</button>
            <button class="button" onclick={() => onround(seats)}>{t.again}</button>
          </div>
        {/if}
        <button class="button primary" onclick={onclose}>{t.close}</button>
      {:else}
        <button class="button primary" onclick={() => onround(seats)}>{t.start}</button>
      {/if}
    </div>
  </footer>
</div>

{#if isChoosing}
  <Sheet title={t.change} onclose={() => (isChoosing = false)}>
    <div class="ways">
      {#each seats as seat (seat)}
        <button class="button" onclick={() => onround([seat])}><bdi>{play.names[seat]}</bdi></button>
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  .page {
    display: grid;
    grid-template-rows: auto 1fr auto;
    min-height: 100dvh;
  }
  main {
    --gap: 12px;
    padding-block: 4px 8px;
  }
  footer {
    --gap: 8px;
    position: sticky;
    bottom: 0;
    padding-block: 10px max(12px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--raised);
    background: var(--surface);
  }
</style>
