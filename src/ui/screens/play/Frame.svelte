<!-- The shell of every game in play: the scene with its timer, four sections, and the role card under the thumb. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const hostControls = lazy(() => import('./HostControls.svelte'));
  const chat = lazy(() => import('../talk/Chat.svelte'));
  const masterPanel = lazy(() => import('../master/MasterPanel.svelte'));
  const fromMaster = lazy(() => import('../talk/FromMaster.svelte'));
  const tips = lazy(() => import('./Tips.svelte'));
</script>

<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg?icon';
  import Eye from 'lucide-static/icons/eye.svg?icon';
  import MessageCircle from 'lucide-static/icons/message-circle.svg?icon';
  import ScrollText from 'lucide-static/icons/scroll-text.svg?icon';
  import Users from 'lucide-static/icons/users-round.svg?icon';
  import Wand from 'lucide-static/icons/wand-sparkles.svg?icon';
  import { untrack, type Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import type { Pace } from '../../../room/wire/pace';
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import { play as t, talk as talkWords } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import Banner from '../../kit/Banner.svelte';
  import { takeFocus } from '../../kit/focus';
  import Scene from '../../kit/Scene.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import Commands from '../organiser/Commands.svelte';
  import RoomBar from '../menu/RoomBar.svelte';
  import { announcementOf } from '../game/screens';
  import { aboveKeyboard } from '../../kit/above-keyboard';
  import { provideChannels, showsDead } from '../talk/channels';
  import Hold from '../../kit/Hold.svelte';
  import LastLine from '../talk/LastLine.svelte';
  import Rematch from './Rematch.svelte';
  import Timer from './Timer.svelte';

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
  const channels = provideChannels(room, game, () => play);

  const TABS = { table: Users, chat: MessageCircle, master: Wand, history: ScrollText, rules: BookOpen };
  type Tab = keyof typeof TABS;
  const nameOf = (name: Tab) => (name === 'master' ? talkWords.master : t.tabs[name]);

  let tab = $state<Tab>('table');
  /** A new phase has begun on the table while this player was writing elsewhere. */
  let isTableNew = $state(false);
  /** The chat was opened for a message from the game master. */
  let opensThread = $state(false);
  let main: HTMLElement;
  let heading = $state<HTMLElement>();
  const index = $derived(play.now.index);
  const firstIndex = untrack(() => index);
  const isOver = $derived(play.now.turn.winner !== null);

  const isMaster = $derived(play.master?.isMe ?? false);
  const fills = $derived(tab === 'chat' || tab === 'master');

  const ownThread = $derived(play.seat === null ? undefined : channels.threads[play.seat]);
  /** The channels that the Chat tab counts. A secret one isn't among them, since a neighbour can see the count. */
  const counted = $derived([
    channels.open,
    ...(ownThread ? [ownThread] : []),
    ...(showsDead(play, passesForAlive) ? [channels.dead] : []),
  ]);
  const isAddressed = $derived(Boolean(ownThread?.unread.length) || counted.some((one) => one.isAddressed));
  const unreadIn = (name: Tab) =>
    (name === 'chat' ? counted : name === 'master' ? channels.threads : []).reduce(
      (sum, { unread }) => sum + unread.length,
      0,
    );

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

{#snippet tabButton(name: Tab)}
  {const Icon = $derived(TABS[name])}
  {const count = $derived(tab === name ? 0 : unreadIn(name))}
  <button class="tab" aria-current={tab === name ? 'page' : undefined} onclick={() => open(name)}>
    <Icon size={22} />
    {nameOf(name)}
    {#if count > 0}
      {const isForMe = $derived(name === 'chat' && isAddressed)}
      <span class={['unread', { isForMe }]} aria-hidden="true">{isForMe ? '@' : ''}{Math.min(count, 99)}</span>
      <span class="unseen">{t.unread(count)}{isForMe ? `, ${talkWords.addressed}` : ''}</span>
    {:else if name === 'table' && isTableNew}
      <span class="unread" aria-hidden="true">!</span>
      <span class="unseen">{t.newPhase}</span>
    {/if}
  </button>
{/snippet}

<div class="frame" data-phase={index} {@attach aboveKeyboard}>
  <Scene picture={screens.sceneOf(play.now)} height="clamp(56px, 17cqh, 170px)">
    {#snippet bar()}
      <RoomBar>
        {#if room.view.isOrganiser && !isOver}<Lazy module={hostControls} props={{ phase: play.now, pace }} />{/if}
      </RoomBar>
    {/snippet}
    <div class="row">
      {#key index}<h1 class="grow arrive" bind:this={heading}>{screens.titleOf(play.now)}</h1>{/key}
      {#if !isOver && !room.mode}<Timer timer={play.now.timer} />{/if}
    </div>
  </Scene>
  <p class="unseen" role="status">{announcementOf(screens, play)}</p>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <main bind:this={main} tabindex="0" aria-label={nameOf(tab)}>
    <div class={['column', { stack: !fills, fills }]}>
      <Commands />
      <Alerts />
      {#if tab === 'table'}
        {#if cameLate}<Banner title={t.late} text={t.lateHint} />{/if}
        {#if play.seat === null && !isMaster && !isOver}<Banner calm title={t.watching} text={t.watchingHint} />{/if}
        {#if room.mode === 'solo' && !isOver}<Lazy module={tips} props={{ play }} placeholder="none" />{/if}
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
    <nav class="column" aria-label={t.sections}>
      {@render tabButton('table')}
      {@render tabButton('chat')}
      {#if play.seat !== null}
        <Hold label={t.holdForRole} secret={sections.card}>
          <span class="tab"><span class="eye"><Eye size={20} /></span>{t.role}</span>
        </Hold>
      {:else if isMaster}
        {@render tabButton('master')}
      {/if}
      {@render tabButton('history')}
      {@render tabButton('rules')}
    </nav>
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
    font-size: 1.9rem;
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
  nav {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    padding-inline: 4px;
  }
  .tab {
    position: relative;
    display: grid;
    gap: 2px;
    place-content: center;
    justify-items: center;
    height: 58px;
    color: var(--dim);
    font-size: 0.74rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .tab[aria-current] {
    color: var(--accent);
  }
  .eye {
    display: grid;
    place-items: center;
    width: 46px;
    height: 28px;
    margin-block: -3px;
    border-radius: 14px;
    background: var(--line);
    color: var(--text);
  }
  /* Under a keyboard, or on a phone held sideways. */
  @container frame (max-height: 440px) {
    h1 {
      font-size: 1.4rem;
    }
    .tab {
      height: 44px;
      gap: 0;
    }
  }
  .unread {
    position: absolute;
    top: 3px;
    left: 54%;
    min-width: 18px;
    padding-inline: 4px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    line-height: 18px;
  }
  .isForMe {
    background: var(--bad);
    color: var(--night);
  }
</style>
