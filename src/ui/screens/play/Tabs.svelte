<!-- The buttons along the bottom of a game: its sections, with what is new in each, and the role card. -->
<script lang="ts" module>
  import { play as t, talk as talkWords } from '../../locales/room';

  export type Tab = 'table' | 'chat' | 'master' | 'history' | 'rules';
  export const nameOfTab = (tab: Tab) => (tab === 'master' ? talkWords.master : t.tabs[tab]);
</script>

<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg?icon';
  import Eye from 'lucide-static/icons/eye.svg?icon';
  import MessageCircle from 'lucide-static/icons/message-circle.svg?icon';
  import ScrollText from 'lucide-static/icons/scroll-text.svg?icon';
  import Users from 'lucide-static/icons/users-round.svg?icon';
  import Wand from 'lucide-static/icons/wand-sparkles.svg?icon';
  import type { Snippet } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import Hold from '../../kit/Hold.svelte';
  import Unread from '../../kit/Unread.svelte';
  import { showsDead, useChannels } from '../talk/channels';

  interface Props {
    play: PlayView;
    current: Tab;
    /** A new phase has begun on the table while this player was writing elsewhere. */
    isTableNew: boolean;
    passesForAlive: boolean;
    card: Snippet;
    onopen: (tab: Tab) => void;
  }
  const { play, current, isTableNew, passesForAlive, card, onopen }: Props = $props();
  const channels = useChannels();

  const ICONS = { table: Users, chat: MessageCircle, master: Wand, history: ScrollText, rules: BookOpen };

  const ownThread = $derived(play.seat === null ? undefined : channels.threads[play.seat]);
  /** The channels that the Chat tab counts. A secret one isn't among them, since a neighbour can see the count. */
  const counted = $derived([
    channels.open,
    ...(ownThread ? [ownThread] : []),
    ...(showsDead(play, passesForAlive) ? [channels.dead] : []),
  ]);
  const isAddressed = $derived(Boolean(ownThread?.unread.length) || counted.some((one) => one.isAddressed));
  const unreadIn = (tab: Tab) =>
    (tab === 'chat' ? counted : tab === 'master' ? channels.threads : []).reduce(
      (sum, { unread }) => sum + unread.length,
      0,
    );
</script>

{#snippet button(tab: Tab)}
  {const Icon = $derived(ICONS[tab])}
  {const count = $derived(tab === current ? 0 : unreadIn(tab))}
  <button class="tab" aria-current={tab === current ? 'page' : undefined} onclick={() => onopen(tab)}>
    <Icon size={22} />
    {nameOfTab(tab)}
    {#if count > 0}
      {const isForMe = $derived(tab === 'chat' && isAddressed)}
      <Unread {count} {isForMe} label={t.unread(count) + (isForMe ? `, ${talkWords.addressed}` : '')} onIcon />
    {:else if tab === 'table' && isTableNew}
      <Unread label={t.newPhase} onIcon />
    {/if}
  </button>
{/snippet}

<nav class="column" aria-label={t.sections}>
  {@render button('table')}
  {@render button('chat')}
  {#if play.seat !== null}
    <Hold label={t.holdForRole} secret={card}>
      <span class="tab"><span class="eye"><Eye size={20} /></span>{t.role}</span>
    </Hold>
  {:else if play.master?.isMe}
    {@render button('master')}
  {/if}
  {@render button('history')}
  {@render button('rules')}
</nav>

<style>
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
    .tab {
      height: 44px;
      gap: 0;
    }
  }
</style>
