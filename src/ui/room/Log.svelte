<!-- A scrolling list of lines that stays at its end. Of a long one, it draws only as far back as the reader has gone. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { followEnd } from './follow-end';
  import { t } from './words';

  interface Props {
    label: string;
    /** How many lines there are. `children` is given the number of the first to draw. */
    length?: number;
    children: Snippet<[from: number]>;
  }
  const { label, length = 0, children }: Props = $props();

  const PAGE = 50;
  /** Earlier lines are drawn a few to a frame, well ahead of the reader. Only one who has jumped needs a page at once. */
  const STEP = 3;
  const NEAR_PX = 300;
  const AHEAD_PX = 1200;

  let log: HTMLElement;
  /** Set while the reader is away from the end, so that new lines push out no old ones. */
  let pinned = $state<number | null>(null);
  const from = $derived(Math.max(0, Math.min(pinned ?? Infinity, length - PAGE)));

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
    if (!isAtEnd && from > 0 && log.scrollTop < AHEAD_PX) reveal(log.scrollTop < NEAR_PX ? PAGE : STEP);
  }

  function showEarlier() {
    reveal(PAGE);
    // The button has gone from sight, or altogether.
    log.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  bind:this={log}
  role="log"
  aria-label={label}
  aria-live={pinned !== null && length > PAGE ? 'off' : undefined}
  tabindex="0"
  {@attach followEnd(onMove)}
>
  {#if from > 0}<button class="button quiet small" onclick={showEarlier}>{t.earlier}</button>{/if}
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
