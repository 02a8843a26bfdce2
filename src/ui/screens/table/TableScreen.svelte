<!-- The public screen, for a TV or a laptop. -->
<script lang="ts">
  import Maximize from 'lucide-static/icons/maximize.svg?icon';
  import Settings from 'lucide-static/icons/settings-2.svg?icon';
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth, online } from 'svelte/reactivity/window';
  import { prefetchAll } from '../../app/lazy.svelte';
  import { applyTheme } from '../../app/theme';
  import Pending from '../../kit/Pending.svelte';
  import { common } from '../../locales/home';
  import Banner from '../../kit/Banner.svelte';
  import LanguageButton from '../../kit/LanguageButton.svelte';
  import Qr from '../../kit/Qr.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { keepAwake } from '../../kit/wake-lock';
  import { room as roomWords, table as t } from '../../locales/room';
  import { useCatalog } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import Curtain from '../play/Curtain.svelte';
  import Timer from '../play/Timer.svelte';
  import { connectionAlert } from '../connection/alerts';
  import { useRoom } from '../../room/open-room.svelte';
  import UpdateButton from '../../kit/UpdateButton.svelte';
  import MasterNotice from '../members/MasterNotice.svelte';
  import { narration } from '../narrator/narration.svelte';
  import Narrator from '../narrator/Narrator.svelte';
  import NarratorMenu from '../narrator/NarratorMenu.svelte';
  import TableLobby from './TableLobby.svelte';
  import TablePlay from './TablePlay.svelte';

  /** The screen is laid out for this size, and magnified to fill a larger one. */
  const DESIGN = { width: 1060, height: 600 };

  interface Props {
    /** Goes under the title. */
    badge?: Snippet;
    /** These two go above and below the table. */
    notices?: Snippet;
    footer?: Snippet;
    settings: Snippet;
    /** False while a game needs this screen. */
    mayLeave?: boolean;
  }
  const { badge, notices, footer, settings, mayLeave = true }: Props = $props();
  const room = useRoom();
  const { stage, fork, standing, abandoned } = $derived(room.view);
  const catalog = useCatalog();
  const manifest = $derived(catalog.manifest('terms' in stage ? stage.terms.game : undefined));
  const module = $derived(catalog.module(manifest.id));
  const game = $derived(module.value);
  const now = $derived(stage.kind === 'play' ? stage.play.now : null);
  const trouble = $derived(connectionAlert(room, online.current ?? true));
  const zoom = $derived(
    Math.max(1, Math.min((innerWidth.current ?? 0) / DESIGN.width, (innerHeight.current ?? 0) / DESIGN.height)),
  );
  let isSetting = $state(false);

  $effect(keepAwake);
  $effect.pre(() => applyTheme(manifest.id));
  // It may show any game, to its end, long after the network or this release has gone.
  void prefetchAll();
</script>

<div class="screen" style:zoom data-phase={now?.index}>
  <img src={now && game ? game.screens.sceneOf(now) : manifest.scene} alt="" />
  <header class="stack centered">
    <div class="row tools">
      <button class="round glass" aria-label={t.settings} onclick={() => (isSetting = true)}><Settings /></button>
      {#if document.fullscreenEnabled}
        <button class="round glass" aria-label={t.fullScreen} onclick={() => document.body.requestFullscreen()}>
          <Maximize />
        </button>
      {/if}
    </div>
    <h1>{now && game ? game.screens.titleOf(now) : 'terms' in stage ? manifest.words.title : 'Nightwood'}</h1>
    {#if now && !now.turn.winner}<div class="timer"><Timer timer={now.timer} /></div>{/if}
    {@render badge?.()}
    <MasterNotice isBrief />
    <figure class={{ aside: now && !now.turn.winner }}>
      <Qr text={room.link} label={roomWords.qrLabel} />
      <figcaption class="small">{now && !now.turn.winner ? t.scanToWatch : t.scanToJoin}</figcaption>
    </figure>
  </header>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <main class="stack" tabindex="0">
    {#if narration.needsTap}<button class="button primary">{t.wake}</button>{/if}
    {@render notices?.()}
    {#if fork === 'conflict'}<Banner title={roomWords.forked} text={roomWords.forkedHint} />{/if}
    {#if standing === 'outdated'}<Banner
        title={roomWords.outdated}
        text={roomWords.outdatedHint}
      />{:else if trouble}<Banner title={roomWords.link[trouble]} />{/if}
    {#if stage.kind === 'play'}
      {#if game}
        {#key stage.play.id}<GameProvider {game}>
            <TablePlay play={stage.play} terms={stage.terms} />
          </GameProvider>{/key}
      {:else}
        <Pending {module} />
      {/if}
    {:else if stage.kind === 'searching'}
      <Banner calm title={t.searching} text={t.searchingHint} />
    {:else if stage.kind === 'unsupported'}
      <Banner title={roomWords.unsupported} text={roomWords.unsupportedHint}><UpdateButton look="quiet" /></Banner>
    {:else}
      {#if abandoned}<Banner calm title={roomWords.hostAbandoned} />{/if}
      <TableLobby isDealing={stage.kind === 'dealing'} />
    {/if}
    {@render footer?.()}
  </main>
</div>

{#if isSetting}
  <Sheet title={t.settings} onclose={() => (isSetting = false)}>
    <p class="dim">{t.hint}</p>
    <div class="row"><span class="grow">{common.language}</span><LanguageButton /></div>
    <NarratorMenu />
    {@render settings()}
    {#if mayLeave}<a class="button" href="#/">{common.home}</a>{/if}
  </Sheet>
{/if}
{#if game}<GameProvider {game}><Narrator /><Curtain /></GameProvider>{/if}

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    gap: 20px;
    padding: max(16px, env(safe-area-inset-top)) max(16px, env(safe-area-inset-right))
      max(16px, env(safe-area-inset-bottom)) max(16px, env(safe-area-inset-left));
    overflow-y: auto;
    isolation: isolate;
  }
  img {
    position: fixed;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    opacity: 0.4;
  }
  header {
    --gap: 10px;
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .tools {
    align-self: start;
  }
  h1 {
    font-size: 2.8rem;
    text-shadow: 0 1px 16px var(--night);
  }
  .timer {
    font-size: 2.2rem;
  }
  figure {
    display: grid;
    gap: 6px;
    width: 260px;
    margin-block: auto;
    font-weight: 700;
  }
  .aside {
    width: 150px;
    margin-bottom: 0;
  }
  main {
    --gap: 12px;
    outline-offset: -2px;
  }
  @media (min-width: 800px) {
    .screen {
      grid-template: 100% / 280px 1fr;
    }
    main {
      align-content: safe center;
      overflow-y: auto;
    }
  }
</style>
