<!-- The public screen, for a TV or a laptop. -->
<script lang="ts">
  import Maximize from 'lucide-static/icons/maximize.svg?icon';
  import Settings from 'lucide-static/icons/settings-2.svg?icon';
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth, online } from 'svelte/reactivity/window';
  import { prefetchAll } from '../../app/lazy.svelte';
  import { applyTheme } from '../../app/theme';
  import { common } from '../../locales/home';
  import Banner from '../../kit/Banner.svelte';
  import LanguageButton from '../../kit/LanguageButton.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { keepAwake } from '../../kit/wake-lock';
  import { isolated } from '../../locales/format';
  import { lobby as lobbyWords, room as roomWords, table as tableWords } from '../../locales/room';
  import { tableScreen as t } from '../../locales/table-screen';
  import { useCatalog } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import Curtain from '../play/Curtain.svelte';
  import Timer from '../play/Timer.svelte';
  import { connectionAlert } from '../connection/alerts';
  import { useRoom } from '../../room/open-room.svelte';
  import { masterOf } from '../members/characters';
  import { narration } from '../narrator/narration.svelte';
  import Narrator from '../narrator/Narrator.svelte';
  import NarratorMenu from '../narrator/NarratorMenu.svelte';
  import Fit from './Fit.svelte';
  import { canvasFor, CROWD } from './layout';
  import TableStages from './TableStages.svelte';

  interface Props {
    /** Goes at the top of the rail. */
    notices?: Snippet;
    /** Goes in a line under the people. */
    footer?: Snippet;
    settings: Snippet;
    /** False while a game needs this screen. */
    mayLeave?: boolean;
  }
  const { notices, footer, settings, mayLeave = true }: Props = $props();
  const room = useRoom();
  const { stage, fork, standing, abandoned } = $derived(room.view);
  const catalog = useCatalog();
  const manifest = $derived(catalog.manifest('terms' in stage ? stage.terms.game : undefined));
  const module = $derived(catalog.module(manifest.id));
  const game = $derived(module.value);
  const now = $derived(stage.kind === 'play' ? stage.play.now : null);
  const trouble = $derived(connectionAlert(room, online.current ?? true));
  const master = $derived(masterOf(room.view));
  const canvas = $derived(canvasFor(innerWidth.current ?? 0, innerHeight.current ?? 0));
  /** The rail gives up some of its room to a crowd's ballots. */
  const isCrowded = $derived(stage.kind === 'play' && !now?.turn.winner && stage.play.names.length >= CROWD);
  let isSetting = $state(false);

  $effect(keepAwake);
  $effect.pre(() => applyTheme(manifest.id));
  // It may show any game, to its end, long after the network or this release has gone.
  void prefetchAll();
</script>

{#snippet allNotices()}
  {#if narration.needsTap}<button class="button primary">{tableWords.wake}</button>{/if}
  {@render notices?.()}
  {#if fork === 'conflict'}<Banner title={roomWords.forked} text={roomWords.forkedHint} />{/if}
  {#if standing === 'outdated'}
    <Banner title={roomWords.outdated} text={roomWords.outdatedHint} />
  {:else if trouble}
    <Banner title={roomWords.link[trouble]} />
  {/if}
  {#if abandoned && stage.kind === 'lobby'}<Banner calm title={roomWords.hostAbandoned} />{/if}
{/snippet}

<img src={now && game ? game.screens.sceneOf(now) : manifest.scene} alt="" />
<div
  class={['screen', { scaled: canvas, isCrowded, isOver: now?.turn.winner }]}
  style:width={canvas && `${canvas.width}px`}
  style:height={canvas && `${canvas.height}px`}
  style:--scale={canvas?.scale}
  data-phase={now?.index}
>
  <header>
    <Fit class="title">
      <h1>{now && game ? game.screens.titleOf(now) : 'terms' in stage ? manifest.words.title : 'Nightwood'}</h1>
    </Fit>
    <div class="tools">
      {#if now && !now.turn.winner}<Fit class="timer"><Timer timer={now.timer} /></Fit>{/if}
      <button class="round glass" aria-label={t.settings} onclick={() => (isSetting = true)}><Settings /></button>
      {#if document.fullscreenEnabled}
        <button class="round glass" aria-label={t.fullScreen} onclick={() => document.body.requestFullscreen()}>
          <Maximize />
        </button>
      {/if}
    </div>
  </header>
  <main><TableStages {module} notices={allNotices} /></main>
  <footer>
    {#if master && !now?.turn.winner}<p role="status">{lobbyWords.isMaster(isolated(master.name))}</p>{/if}
    {@render footer?.()}
  </footer>
</div>

{#if isSetting}
  <Sheet title={t.settings} onclose={() => (isSetting = false)}>
    <p class="dim">{tableWords.hint}</p>
    <div class="row"><span class="grow">{common.language}</span><LanguageButton /></div>
    <NarratorMenu />
    {@render settings()}
    {#if mayLeave}<a class="button" href="#/">{common.home}</a>{/if}
  </Sheet>
{/if}
{#if game}<GameProvider {game}><Narrator /><Curtain /></GameProvider>{/if}

<style>
  img {
    position: fixed;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    opacity: 0.7;
  }
  .screen {
    --rail: 340px;
    --talk-size: 18px;
    /* On a page that scrolls, the rail's parts come before the people unless they take this order. */
    --after-people: 1;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: max(12px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right))
      max(12px, env(safe-area-inset-bottom)) max(12px, env(safe-area-inset-left));
  }
  .scaled {
    --talk-size: 22px;
    --after-people: 0;
    position: fixed;
    top: 0;
    left: 0;
    display: grid;
    grid-template:
      'title heading tools' minmax(84px, auto)
      'people people rail' minmax(0, 1fr)
      'footer footer rail' auto / auto minmax(0, 1fr) var(--rail);
    gap: 0 16px;
    padding: 8px 20px 16px;
    /* Letters that are rounded to whole pixels would be spaced unevenly once they are scaled. */
    text-rendering: geometricPrecision;
    transform: scale(var(--scale));
    transform-origin: 0 0;
  }
  /* On a tablet the screen is scaled down, but a finger is not. */
  .screen.scaled :global(:is(button, a):not(dialog *)) {
    min-width: max(44px, 44.5px / var(--scale));
    min-height: max(44px, 44.5px / var(--scale));
  }
  .scaled.isCrowded {
    --rail: 256px;
    --talk-size: 19px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: space-between;
  }
  .scaled header,
  main {
    display: contents;
  }
  header > :global(.title) {
    flex: 1 1 120px;
    grid-area: title;
    font-size: 32px;
  }
  .scaled header > :global(.title) {
    align-self: center;
    max-width: 300px;
    max-height: 76px;
    margin-right: 10px;
    font-size: 52px;
  }
  /* The winner has the stage. */
  .scaled.isOver header > :global(.title) {
    max-width: 130px;
    font-size: 30px;
  }
  h1 {
    font-size: 1em;
    line-height: 1.2;
  }
  .tools {
    display: flex;
    grid-area: tools;
    gap: 4px;
    align-items: center;
    justify-content: end;
  }
  .tools .round {
    color: var(--dim);
    font-size: 22px;
  }
  .scaled .tools > :global(.timer) {
    flex: 1;
    height: 70px;
    font-size: 46px;
  }
  .tools :global([role='timer']) {
    justify-content: center;
    min-width: min-content;
    padding: 0.05em 0.25em;
  }
  .tools :global([role='timer'] svg) {
    font-size: max(16px, 0.55em);
  }
  .tools :global(.until) {
    font-size: max(16px, 0.55em);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    grid-area: footer;
    order: var(--after-people);
    gap: 0 24px;
    align-items: center;
    justify-content: center;
    font-weight: 700;
    text-shadow: 0 1px 8px var(--night);
  }
  .scaled footer {
    position: relative;
    top: 6px;
  }

  /* The parts that come from the phone's screens follow this screen's type. */
  .screen :global(:is(.small, .ways > .button)) {
    font-size: max(16px, 0.875em);
  }
  /* Nobody can tap a name here to see the rest of it, so one that is too long is broken, not cut. */
  .scaled :global(:where(p, h1, h2, h3):not(.unseen)) {
    overflow-x: visible;
    overflow-wrap: inherit;
    text-overflow: clip;
  }
  .screen :global(svg.icon) {
    width: 1em;
    height: 1em;
  }
  .screen :global(.panel) {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: color-mix(in srgb, var(--surface) 88%, transparent);
  }
</style>
