<!-- The shell of every game in play: the scene with its timer, four sections, and the role card under the thumb. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const hostControls = lazy(() => import('./HostControls.svelte'));
  const chat = lazy(() => import('../talk/Chat.svelte'));
  const masterPanel = lazy(() => import('../master/MasterPanel.svelte'));
  const fromMaster = lazy(() => import('../talk/FromMaster.svelte'));
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import type { Pace } from '../../../room/wire/pace';
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import { play as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import Banner from '../../kit/Banner.svelte';
  import { takeFocus } from '../../kit/focus';
  import Scene from '../../kit/Scene.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import Commands from '../organiser/Commands.svelte';
  import { predict } from '../scores/lazy';
  import RoomBar from '../menu/RoomBar.svelte';
  import { announcementOf } from '../game/screens';
  import { aboveKeyboard } from '../../kit/above-keyboard';
  import { provideChannels } from '../talk/channels';
  import LastLine from '../talk/LastLine.svelte';
  import Rematch from './Rematch.svelte';
  import Tabs, { nameOfTab, type Tab } from './Tabs.svelte';
  import Timer from './Timer.svelte';
  import TipSlot from './TipSlot.svelte';

  interface Props {
    play: PlayView;
    pace: Pace;
    /** The seat in whose name this player chats. */
    speaker: Seat | null;
    /** Why that seat can't chat now. */
    silence: string;
    /** Given by a game in which a death can be secret: whether the table takes this player for alive. */
    passesForAlive?: boolean;
    table: Snippet;
    /** Stays at the bottom of the table section. */
    dock: Snippet;
    history: Snippet;
    rules: Snippet;
    card: Snippet;
    /** Goes above the chat's input. */
    chatTools?: Snippet;
  }
  const { play, pace, speaker, silence, passesForAlive = false, ...sections }: Props = $props();
  const room = useRoom();
  const game = useGame();
  const { screens } = game;
  provideChannels(room, game, () => play);

  /** A frame no taller than this is under a keyboard, or on a phone held sideways. */
  const SHORT_PX = 440;
  /** A title of more characters is set smaller between the buttons of a slim bar. */
  const SHORT_TITLE = 12;

  let height = $state(Infinity);
  let tab = $state<Tab>('table');
  /** A new phase has begun on the table while this player was writing elsewhere. */
  let isTableNew = $state(false);
  /** The chat was opened for a message from the game master. */
  let opensThread = $state(false);
  let main: HTMLElement;
  let heading = $state<HTMLElement>();
  const index = $derived(play.now.index);
  const title = $derived(screens.titleOf(play.now));
  const firstIndex = untrack(() => index);
  const isOver = $derived(play.now.turn.winner !== null);

  const isMaster = $derived(play.master?.isMe ?? false);
  const fills = $derived(tab === 'chat' || tab === 'master');
  const isSlim = $derived(fills || height <= SHORT_PX);

  const cameLate = $derived(
    play.phases
      .at(-2)
      ?.voices.some(({ ballot, action }) => [ballot, action].some(({ last }) => last?.progress === 'late')),
  );

  function show(next: Tab) {
    tab = next;
    if (next === 'table') isTableNew = false;
    main.scrollTo({ top: 0 });
  }

  function open(next: Tab, atThread = false) {
    opensThread = atThread;
    show(next);
    // The sections come before their buttons, so Tab would lead away from the one that was asked for.
    main.focus();
  }

  /** Whether the player is in the middle of writing something that they may still write. */
  function isWriting(): boolean {
    const fields = [...main.querySelectorAll<HTMLInputElement>('input, textarea')];
    return fields.some((field) => field.value !== '' && (tab === 'chat' || field === document.activeElement));
  }

  // A new phase starts from its title and its table, so nobody misses their move. It never cuts writing short.
  $effect(() => {
    void index;
    untrack(() => {
      // The game master has no move to miss.
      if (isMaster && tab !== 'table') return;
      isTableNew = isWriting() && tab !== 'table';
      if (isWriting()) return;
      show('table');
      if (heading) takeFocus(heading);
    });
  });
</script>

<div class="frame" data-phase={index} bind:clientHeight={height} {@attach aboveKeyboard}>
  <Scene picture={screens.sceneOf(play.now)} height="clamp(56px, 17cqh, 170px)" {isSlim}>
    {#snippet bar()}
      <RoomBar>
        {#if room.view.isOrganiser && !isOver}<Lazy module={hostControls} props={{ phase: play.now, pace }} />{/if}
      </RoomBar>
    {/snippet}
    <div class={['row title', { isSlim, isLong: title.length > SHORT_TITLE }]}>
      {#key index}<h1 class="grow arrive" bind:this={heading}>{title}</h1>{/key}
      {#if !isOver && !room.mode}<Timer timer={play.now.timer} isBare={isSlim} />{/if}
    </div>
  </Scene>
  <p class="unseen" role="status">{announcementOf(screens, play)}</p>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <main bind:this={main} tabindex="0" aria-label={nameOfTab(tab)}>
    <div class={['column', { stack: !fills, fills }]}>
      <Commands />
      <Alerts />
      {#if tab === 'table'}
        {#if cameLate}<Banner title={t.late} text={t.lateHint} />{/if}
        {#if play.seat === null && !isMaster && !isOver}<Banner calm title={t.watching} text={t.watchingHint} />{/if}
        <TipSlot {play} place="above" />
        {#if play.now.isDead && !passesForAlive && !isOver}<Lazy module={predict} props={{ play }} />{/if}
        {@render sections.table()}
      {:else if tab === 'chat'}
        <Lazy
          module={chat}
          props={{ play, speaker, silence, passesForAlive, opensThread, tools: sections.chatTools }}
        />
      {:else if tab === 'master'}
        <Lazy module={masterPanel} props={{ play }} />
      {:else}
        {@render (tab === 'history' ? sections.history : sections.rules)()}
      {/if}
    </div>
  </main>

  <!-- Swallows a tap that was meant for the phase before, which has other buttons in the same places. -->
  {#key index}
    {#if pace.kind === 'live' && index !== firstIndex}<div class="guard"></div>{/if}
  {/key}

  <footer>
    {#if play.master && !isMaster && tab !== 'chat'}
      <Lazy module={fromMaster} props={{ play, onthread: () => open('chat', true) }} placeholder="none" />
    {/if}
    {#if tab === 'table'}
      <LastLine {play} onclick={() => open('chat')} />
      <div class="column dock">
        {#if isOver}<Rematch />{:else}{@render sections.dock()}{/if}
      </div>
    {/if}
    <Tabs {play} current={tab} {isTableNew} {passesForAlive} card={sections.card} onopen={open} />
  </footer>
</div>

<style>
  .frame {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    container: frame / size;
  }
  .guard {
    position: absolute;
    z-index: 4;
    inset: 0;
    visibility: hidden;
    /* This animation is only a timer, so it must run with reduced motion too. */
    animation: guard 0.5s !important;
  }
  @keyframes guard {
    from {
      visibility: visible;
    }
  }
  h1 {
    font-size: clamp(1.5rem, 7.8cqi, 1.9rem);
  }
  /* The timer goes under a title that leaves it no room. */
  .title {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .title h1 {
    flex-basis: auto;
  }
  .isSlim h1 {
    font-size: 1.25rem;
  }
  .isSlim.isLong h1 {
    font-size: clamp(0.9rem, 4.2cqi, 1.25rem);
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
    overscroll-behavior: contain;
  }
  main > div {
    --gap: 12px;
    padding-block: 4px 16px;
  }
  main > .fills {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    padding-bottom: 8px;
  }
  footer {
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--raised);
    background: var(--surface);
  }
  .dock:not(:empty) {
    padding-top: 10px;
  }
</style>
