<!--
  A scrolling list of lines that stays at its end. Of a long one, it draws only as far back as the reader has gone.
-->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { room as t } from '../../locales/room';
  import { followEnd } from './follow-end';

  interface Props {
    label: string;
    /** The number after the last line's. */
    end?: number;
    /** This number, or the first line's if the log doesn't go back so far. */
    earliest?: (line: number) => number;
    /** It is given the number of the first line to draw. */
    children: Snippet<[from: number]>;
  }
  const { label, end = 0, earliest = (line) => Math.max(0, line), children }: Props = $props();

  const PAGE = 50;
  /** Earlier lines are drawn a few to a frame, well ahead of the reader. After a jump, a whole page is drawn. */
  const STEP = 3;
  const NEAR_PX = 300;
  const AHEAD_PX = 1200;

  let log: HTMLElement;
  /** Set while the reader is away from the end, so that new lines push out no old ones. */
  let pinned = $state<number | null>(null);
  const from = $derived(earliest(Math.min(pinned ?? Infinity, end - PAGE)));
  const hasEarlier = $derived(earliest(from - 1) < from);

  function reveal(lines: number) {
    const below = log.scrollHeight - log.scrollTop;
    pinned = from - lines;
    flushSync();
    // Safari doesn't keep the reader's place by itself.
    const top = log.scrollHeight - below;
    if (Math.abs(top - log.scrollTop) > 1) log.scrollTop = top;
  }

  function onMove(isAtEnd: boolean) {
    pinned = isAtEnd ? null : from;
    if (!isAtEnd && hasEarlier && log.scrollTop < AHEAD_PX) reveal(log.scrollTop < NEAR_PX ? PAGE : STEP);
  }

  function showEarlier() {
    reveal(PAGE);
    // The button had the focus, and has now scrolled away or been removed.
    log.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  bind:this={log}
  role="log"
  aria-label={label}
  aria-live={pinned !== null && (hasEarlier || end - from > PAGE) ? 'off' : undefined}
  tabindex="0"
  {@attach followEnd(onMove)}
>
  {#if hasEarlier}<button class="button quiet small" onclick={showEarlier}>{t.earlier}</button>{/if}
  {@render children(from)}
</div>

<style>
  div {
    flex: 1;
    height: var(--log-height, auto);
    max-height: var(--log-limit, none);
    min-height: 0;
    overflow-y: auto;
    will-change: scroll-position;
    outline-offset: -2px;
  }
  button {
    width: 100%;
    overflow-anchor: none;
  }
</style>
