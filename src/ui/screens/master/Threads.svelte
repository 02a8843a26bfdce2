<!-- The game master's private threads: the list of players, or the one that is open. -->
<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg?icon';
  import type { Seat } from '../../../engine/core';
  import type { PlayView, ThreadLine } from '../../../room/view/types';
  import { MASTER } from '../../../room/wire/post';
  import Unread from '../../kit/Unread.svelte';
  import { master as t } from '../../locales/master';
  import { bots as botWords, talk as talkWords } from '../../locales/room';
  import Avatar from '../members/Avatar.svelte';
  import Thread from '../talk/Thread.svelte';

  interface Props {
    play: PlayView;
    /** By seat. */
    unread: number[];
    seat: Seat | null;
    onopen: (seat: Seat | null) => void;
  }
  const { play, unread, seat, onopen }: Props = $props();

  const lastLine = (seat: Seat) => play.phases.flatMap(({ threads }) => threads).findLast((line) => line.with === seat);

  /** Those with something new come first, and bots last. */
  const rows = $derived(
    play.names
      .map((name, seat) => ({
        name,
        seat,
        last: lastLine(seat),
        count: unread[seat] ?? 0,
        isBot: play.bots.includes(seat),
      }))
      .sort((a, b) => Math.sign(b.count) - Math.sign(a.count) || Number(a.isBot) - Number(b.isBot)),
  );
  const previewOf = ({ by, text, isWarning }: ThreadLine) =>
    isWarning ? t.warning : by === MASTER ? t.youWrote(text) : text;
</script>

{#if seat === null}
  <ul aria-label={t.allThreads}>
    {#each rows as { name, seat, last, count, isBot } (seat)}
      <li>
        <button class="row" onclick={() => onopen(seat)}>
          <Avatar {name} place={seat} />
          <span class="grow words">
            <strong class="clip"><bdi>{name}</bdi></strong>
            <span class={['small clip', { dim: count === 0 }]}>
              {last ? previewOf(last) : isBot ? botWords.bot : ''}
            </span>
          </span>
          {#if count > 0}<Unread {count} label={t.unread(count)} />{/if}
        </button>
      </li>
    {/each}
  </ul>
{:else}
  {const name = $derived(play.names[seat] ?? '')}
  <div class="row head">
    <button class="round" aria-label={t.allThreads} onclick={() => onopen(null)}><ChevronLeft /></button>
    <Avatar {name} place={seat} size={30} />
    <h2 class="grow clip"><bdi>{name}</bdi></h2>
  </div>
  {#if play.bots.includes(seat)}<p class="dim small">{t.botThread}</p>{/if}
  <Thread {play} {seat} label={talkWords.writePlayer} />
{/if}

<style>
  ul {
    position: relative;
    flex: 1;
    min-height: 160px;
    margin: 0 -4px -8px;
    padding-inline: 4px;
    overflow-y: auto;
  }
  li button {
    width: 100%;
    min-height: 52px;
    text-align: start;
  }
  li + li {
    border-top: 1px solid var(--surface);
  }
  .words {
    display: grid;
    line-height: 1.25;
  }
  .head {
    --row-gap: 8px;
    flex: none;
    margin: -4px 0 -4px -8px;
  }
  h2 {
    font-size: 1.15rem;
  }
</style>
