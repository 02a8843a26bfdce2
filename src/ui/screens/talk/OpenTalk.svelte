<!-- What is said to the whole table. During a game, what the game master writes here is an announcement. -->
<script lang="ts">
  import Speech from 'lucide-static/icons/speech.svg?icon';
  import type { Snippet } from 'svelte';
  import type { Claim, Seat } from '../../../engine/core';
  import type { PlayView } from '../../../room/view/types';
  import { play as t, quickLines, talk as talkWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import Channel from './Channel.svelte';
  import { ownName, useChannels } from './channels';
  import { formatClaim } from './claims';
  import { askableLines, subjectsIn, type Table } from './quick-lines';
  import QuickLines from './QuickLines.svelte';

  interface Props {
    play: PlayView;
    speaker: Seat | null;
    silence: string;
    start: string | undefined;
    header: Snippet | undefined;
    tools: Snippet | undefined;
  }
  const { play, speaker, silence, start, header, tools: gameTools }: Props = $props();
  const room = useRoom();
  const game = useGame();
  const { open } = useChannels();

  const { turn, voices, isDead } = $derived(play.now);
  /** A player whose death is secret keeps the field that the living have, although what they send is refused. */
  const maySpeak = $derived(
    speaker !== null && turn.speakers.includes(speaker) && (isDead || voices.some(({ seat }) => seat === speaker)),
  );

  const writing = $derived.by(() => {
    const [name, { player }] = [ownName(room, play, 'chat'), room];
    if (turn.winner) return { name, label: t.say, send: (text: string, reply?: string) => player.chat(text, reply) };
    if (play.master?.isMe) {
      const send = (text: string, reply?: string) => player.announce(text, reply);
      return { name: 'announcement', label: talkWords.announce, send };
    }
    return {
      name,
      label: t.say,
      closed: maySpeak ? null : play.seat === null ? t.watchersSilent : silence,
      send: async (text: string, reply?: string) => speaker !== null && player.say(speaker, text, reply),
    };
  });

  /** Null while this person can't use the quick lines. */
  const table = $derived.by((): Table | null => {
    if (turn.winner || !maySpeak || speaker === null) return null;
    const [words, hasReasons] = [game.screens.claimable(play.setup, play.names.length), room.view.format > 1];
    return {
      words,
      seats: play.names.length,
      speaker,
      speakers: turn.speakers,
      subjects: subjectsIn(play.phases),
      hasReasons,
    };
  });
  let channel: Channel;
  let isChoosing = $state(false);

  function say(claim: Claim) {
    isChoosing = false;
    channel.showLatest();
    if (table) void room.player.claim(table.speaker, claim);
  }
</script>

{#snippet quickButton()}
  <button type="button" class="quick" aria-label={quickLines.title} onclick={() => (isChoosing = true)}>
    <Speech size={22} />{quickLines.open}
  </button>
{/snippet}

<Channel
  bind:this={channel}
  talk={open}
  label={t.tabs.chat}
  empty={t.noChat}
  writing={room.view.standing === 'member' ? writing : undefined}
  announces
  searchable
  {start}
  {header}
  beside={table ? quickButton : undefined}
  asking={table ? { ids: askableLines(play.now.chat, table), ask: (seat) => say({ kind: 'why', seat }) } : undefined}
>
  {#snippet tools()}
    {#if !turn.winner}
      {#if play.unheard.length > 0}
        <p class="dim small unheard">
          {t.unheard}
          {#each play.unheard as { text, claim }, i (i)}
            <q><bdi>{claim ? formatClaim(game, play, claim) : text}</bdi></q>
          {/each}
        </p>
      {/if}
      {@render gameTools?.()}
    {/if}
  {/snippet}
</Channel>
{#if isChoosing && table}<QuickLines {table} {play} onsay={say} onclose={() => (isChoosing = false)} />{/if}

<style>
  .quick {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 44px;
    height: 48px;
    color: var(--accent);
    font-size: 0.74rem;
    font-weight: 700;
    line-height: 1.2;
  }
  .unheard {
    flex: none;
    max-height: 20cqh;
    overflow: hidden;
  }
  q {
    display: -webkit-box;
    overflow: hidden;
    color: var(--text);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
