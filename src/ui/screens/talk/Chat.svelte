<!-- The Chat tab: open talk, and the other channels that this person has. -->
<script lang="ts">
  import Lock from 'lucide-static/icons/lock-keyhole.svg?icon';
  import { flushSync, untrack, type Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import Unread from '../../kit/Unread.svelte';
  import { play as playWords, talk as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import { predict } from '../scores/lazy';
  import Channel from './Channel.svelte';
  import { showsDead, useChannels } from './channels';
  import OpenTalk from './OpenTalk.svelte';
  import Secrets from './Secrets.svelte';
  import { byFaction } from './sections';
  import Thread from './Thread.svelte';

  interface Props {
    play: PlayView;
    speaker: Seat | null;
    silence: string;
    passesForAlive: boolean;
    opensThread: boolean;
    tools?: Snippet | undefined;
  }
  const { play, speaker, silence, passesForAlive, opensThread, tools }: Props = $props();
  const room = useRoom();
  const game = useGame();
  const channels = useChannels();

  type Page = 'open' | 'master' | 'dead' | 'notes' | 'secret';
  const { now, seat } = $derived(play);
  const isMaster = $derived(play.master?.isMe ?? false);
  /** Only public facts decide which pages there are, and which have counts. */
  const pages = $derived(
    [
      { page: 'open' as const, isThere: true, reading: channels.open },
      { page: 'master' as const, isThere: play.master && seat !== null, reading: channels.threads[seat ?? 0] },
      { page: 'dead' as const, isThere: showsDead(play, passesForAlive), reading: channels.dead },
      { page: 'notes' as const, isThere: isMaster },
      { page: 'secret' as const, isThere: passesForAlive && !now.turn.winner },
    ].filter(({ isThere }) => isThere),
  );
  let chosen = $state<Page>(untrack(() => (opensThread ? 'master' : 'open')));
  const shown = $derived(pages.some(({ page }) => page === chosen) ? chosen : 'open');
  /** The post at which open talk opens. */
  let start = $state<string>();
  let pressed = $state<HTMLElement>();

  function turnTo(page: Page, post?: string) {
    flushSync(() => ([chosen, start] = [page, post]));
    // Each page draws the buttons anew.
    if (!post) pressed?.focus();
  }

  const deadWriting = $derived({
    name: `dead/${play.id}/${seat}`,
    label: t.writeDead,
    closed: now.turn.winner ? t.overClosed : now.deadMayTalk ? null : t.deadClosed,
    send: (text: string, reply?: string) => room.player.write('dead', text, reply),
  });
</script>

<svelte:document onvisibilitychange={() => chosen === 'secret' && (chosen = 'open')} />

{#snippet header()}
  <div class="pages" role="group" aria-label={t.channels}>
    {#each pages as { page, reading } (page)}
      {const count = $derived(page === shown ? 0 : (reading?.unread.length ?? 0))}
      <button
        class="small"
        aria-pressed={page === shown}
        onclick={() => turnTo(page)}
        {@attach (button) => void (page === shown && (pressed = button))}
      >
        {#if page === 'secret'}<Lock size={14} />{/if}
        {page === 'notes' ? playWords.notes : t[page]}
        {#if count > 0}<Unread {count} isForMe={reading?.isAddressed} label={playWords.unread(count)} onIcon />{/if}
      </button>
    {/each}
  </div>
{/snippet}

<!-- A player whose death is a secret predicts here, where no neighbour sees it. -->
{#snippet prediction()}<Lazy module={predict} props={{ play }} />{/snippet}

<div class="chat">
  {#if shown === 'open'}
    <OpenTalk {play} {speaker} {silence} {start} {tools} header={pages.length > 1 ? header : undefined} />
  {:else if shown === 'master' && seat !== null}
    <Thread {play} {seat} label={t.writeMaster} {header} />
  {:else if shown === 'notes'}
    {const notes = $derived(byFaction(game, play))}
    <Channel talk={notes} label={playWords.notes} empty={t.notesHint} searchable {header} />
  {:else if shown === 'dead' || now.isDead}
    <Channel
      talk={channels.dead}
      label={t.dead}
      empty={t.deadHint}
      writing={isMaster ? undefined : deadWriting}
      searchable
      {header}
      tools={shown === 'secret' ? prediction : undefined}
    />
  {:else}
    {@render header()}
    <Secrets {play} onlocate={(id) => turnTo('open', id)} />
  {/if}
</div>

<style>
  .chat {
    --empty-top: 12dvh;
    --empty-align: center;
    display: contents;
  }
  .pages {
    display: flex;
    flex: none;
    flex-wrap: wrap;
  }
  button {
    --badge-inset: -5px 0 auto auto;
    position: relative;
    display: flex;
    flex: none;
    gap: 4px;
    align-items: center;
    height: 44px;
    padding-inline: clamp(8px, 3vw, 14px);
    /* The pill is lower than the button, whose whole height takes taps. */
    border-block: 4px solid transparent;
    border-radius: 18px / 22px;
    color: var(--dim);
    font-weight: 700;
    outline-offset: -2px;
  }
  [aria-pressed='true'] {
    background: var(--line) padding-box;
    color: var(--text);
  }
</style>
