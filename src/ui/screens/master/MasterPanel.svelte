<!-- All that the game master alone can see and do, for any game. -->
<script lang="ts">
  import Eye from 'lucide-static/icons/eye.svg?icon';
  import Mail from 'lucide-static/icons/mail.svg?icon';
  import Megaphone from 'lucide-static/icons/megaphone.svg?icon';
  import ScrollText from 'lucide-static/icons/scroll-text.svg?icon';
  import type { Seat } from '../../../engine/core';
  import type { PlayView } from '../../../room/view/types';
  import { draftOf } from '../../app/draft';
  import Pending from '../../kit/Pending.svelte';
  import Unread from '../../kit/Unread.svelte';
  import { master as t } from '../../locales/master';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import { useChannels } from '../talk/channels';
  import Announcer from './Announcer.svelte';
  import Missing from './Missing.svelte';
  import Seats from './Seats.svelte';
  import Threads from './Threads.svelte';
  import TrueStory from './TrueStory.svelte';

  const SECTIONS = { overview: Eye, story: ScrollText, announce: Megaphone, threads: Mail };
  type Section = keyof typeof SECTIONS;

  const { play }: { play: PlayView } = $props();
  const room = useRoom();
  const { screens } = useGame();

  /** A section's name, or `threads/SEAT`. It outlasts a visit to the chat, a new phase and a reload. */
  const place = $derived(draftOf(room.id, `master/${play.id}`, 'overview'));
  const [section, seat] = $derived(place.text.split('/'));
  const openThread = (seat: Seat | null) => (place.text = seat === null ? 'threads' : `threads/${seat}`);

  const { threads } = useChannels();
  const unread = $derived(threads.map((thread) => thread.unread.length));
  const unreadInAll = $derived(unread.reduce((sum, count) => sum + count, 0));
</script>

<div class="sections" role="group" aria-label={t.sections}>
  {#each Object.entries(SECTIONS) as [name, Icon] (name)}
    <button aria-pressed={section === name} onclick={() => (place.text = name)}>
      <Icon size={18} />
      {t.tabs[name as Section]}
      {#if name === 'threads' && unreadInAll > 0}
        <Unread count={unreadInAll} label={t.unread(unreadInAll)} onIcon />
      {/if}
    </button>
  {/each}
</div>

{#if section === 'announce'}
  <Announcer {play} />
{:else if section === 'threads'}
  <Threads {play} {unread} seat={seat === undefined ? null : Number(seat)} onopen={openThread} />
{:else if !play.overview}
  <p class="dim centered" role="status">{t.noOverview}</p>
{:else if section === 'story'}
  <div class="page stack">
    {#if screens.story.value}
      <TrueStory tell={screens.story.value.tell} replay={play.overview.replay} />
    {:else}
      <Pending module={screens.story} />
    {/if}
  </div>
{:else}
  <div class="page stack">
    <Missing {play} overview={play.overview} />
    {#if screens.master.value}
      <Seats {play} overview={play.overview} overseer={screens.master.value.overseer} onwrite={openThread} />
    {:else}
      <Pending module={screens.master} />
    {/if}
  </div>
{/if}

<style>
  .sections {
    display: grid;
    flex: none;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    padding: 3px;
    border-radius: 15px;
    background: var(--night);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .page {
    --gap: 12px;
    position: relative;
    flex: 1;
    min-height: 160px;
    margin: 0 -4px -8px;
    padding: 2px 4px 12px;
    overflow-y: auto;
  }
  button {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 44px;
    border-radius: 12px;
    color: var(--dim);
    font-size: 0.76rem;
    font-weight: 700;
    white-space: nowrap;
  }
  [aria-pressed='true'] {
    background: var(--line);
    color: var(--text);
  }
</style>
