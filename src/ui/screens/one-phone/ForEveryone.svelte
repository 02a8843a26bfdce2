<!-- What a shared phone shows while nobody's secrets are on it: the phase as a watcher sees it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../../kit/focus';
  import Scene from '../../kit/Scene.svelte';
  import { onePhone as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import { useGame } from '../game/catalog';
  import type { PlayProps } from '../game/screens';
  import RoomBar from '../menu/RoomBar.svelte';
  import HostControls from '../play/HostControls.svelte';
  import Timer from '../play/Timer.svelte';
  import RecentTalk from '../talk/RecentTalk.svelte';
  import RulesButton from '../welcome/RulesButton.svelte';

  /** `children` stay at the bottom: the ways to take the phone. */
  const { play, terms, children }: PlayProps & { children: Snippet } = $props();
  const room = useRoom();
  const { screens } = useGame();
  const hasControls = $derived(room.mode !== undefined || room.view.isOrganiser);
</script>

<div class="page" data-phase={play.now.index}>
  <Scene picture={screens.sceneOf(play.now)} height="clamp(56px, 20dvh, 190px)">
    {#snippet bar()}
      <RoomBar>
        {#if room.mode}<RulesButton {terms} players={play.names.length} />{/if}
        {#if hasControls}<HostControls phase={play.now} pace={terms.pace} />{/if}
      </RoomBar>
    {/snippet}
    <p class="small">{t.forAll}</p>
    <div class="row title">
      <h1 {@attach takeFocus}>{screens.titleOf(play.now)}</h1>
      {#if !room.mode}<Timer timer={play.now.timer} />{/if}
    </div>
  </Scene>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <main tabindex="0" aria-label={t.forAll}>
    <div class="column stack">
      <Alerts />
      <screens.Table {play} {terms} />
      <RecentTalk {play} maxLines={Infinity} />
    </div>
  </main>

  <footer><div class="column stack">{@render children()}</div></footer>
</div>

<style>
  .page {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .title {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }
  h1 {
    font-size: clamp(1.5rem, 7.8vw, 1.9rem);
  }
  main {
    --gap: 12px;
    position: relative;
    flex: 1;
    min-height: 0;
    padding-block: 4px 8px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  footer {
    --gap: 8px;
    max-height: 50%;
    padding-block: 10px max(12px, env(safe-area-inset-bottom));
    overflow-y: auto;
    border-top: 1px solid var(--raised);
    background: var(--surface);
  }
</style>
