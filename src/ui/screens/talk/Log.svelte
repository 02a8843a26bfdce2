<!--
  A scrolling list of posts, of which only those near the screen are drawn. It opens at the first unread one, and from
  its end it follows new ones. `Posts` fetches it.
-->
<script lang="ts" module>
  import type { Asking, Post, Section } from './conversation';
  import type { Reading } from './reading.svelte';

  export interface LogProps {
    label: string;
    /** At least one. */
    posts: Post[];
    /** Where quoted posts are looked for. */
    sections: readonly Section[];
    /** Given where scrolling past a post counts as reading it. */
    reading?: Reading | undefined;
    /** Whether the game master's lines are announcements. */
    announces?: boolean | undefined;
    found?: RegExp | null | undefined;
    /** Each new object takes the reader to that post, or with null to the end. */
    goTo?: { id: string | null } | undefined;
    asking?: Asking | undefined;
    onreply?: ((post: Post) => void) | undefined;
    /** Given where the posts are picked out of a longer log, in which this shows one. */
    onlocate?: ((id: string) => void) | undefined;
  }
</script>

<script lang="ts">
  import ArrowDown from 'lucide-static/icons/arrow-down.svg?icon';
  import { onDestroy, tick, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { play as playWords, talk as t } from '../../locales/room';
  import { authorOf } from './conversation';
  import Excerpt from './Excerpt.svelte';
  import { Place } from './place.svelte';
  import Row from './Row.svelte';

  const { label, posts, sections, reading, announces = false, found = null, goTo, asking, ...on }: LogProps = $props();

  const BUFFER_PX = 400;
  /** How often, at most, the read mark moves. */
  const READ_EVERY_MS = 120;
  const SOUGHT_MS = 2000;

  let scroller = $state<HTMLElement>();
  let list = $state<VirtualizerHandle>();
  const indexOf = (id: string | null) => posts.findLastIndex(({ line }) => line.id === id);
  const place = new Place(() => scroller && list && { scroller, list }, indexOf, noteSeen);

  const unread = $derived(reading?.unread ?? []);
  const firstUnread = $derived(unread[0]?.line.id ?? null);
  /** It stays where the reader left off, although they read on. */
  let unreadLine = $state(untrack(() => firstUnread));
  let sought = $state<string | null>(null);
  let tabStop = $state<string | null>(null);
  /** What a screen reader is told of. The rows can't be its live region, since scrolling adds them too. */
  let arrived = $state.raw<Post[]>([]);
  let isOnScreen = false;
  const isWatched = () => isOnScreen && !document.hidden;

  let timer: ReturnType<typeof setTimeout> | undefined;
  function noteSeen() {
    // With nothing to mark as read, only the tab stop has to move, and that can wait until the scrolling ends.
    if (unread.length === 0) timer = void clearTimeout(timer);
    timer ??= setTimeout(markRead, READ_EVERY_MS);
  }
  function markRead() {
    timer = undefined;
    const id = posts[place.lastVisible()]?.line.id;
    const row = id && scroller?.querySelector(`[data-post="${CSS.escape(id)}"]`);
    // The list hides a row until it has measured it, and till then only guesses what is on the screen.
    if (!row || getComputedStyle(row).visibility === 'hidden') return;
    if (unread.length > 0 && isWatched()) reading?.readUpTo(id);
    if (!scroller?.querySelector(':focus')) tabStop = id;
  }
  onDestroy(() => clearTimeout(timer));

  function watchScreen(element: HTMLElement) {
    const observer = new IntersectionObserver(
      (entries) => {
        isOnScreen = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.5;
        noteSeen();
      },
      { threshold: 0.5 },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }

  function toEnd() {
    const last = posts.at(-1);
    if (last) reading?.readUpTo(last.line.id);
    place.hold('end');
  }

  function jump(id: string) {
    if (on.onlocate) return on.onlocate(id);
    sought = tabStop = id;
    place.hold({ id, margin: 48 });
    // The button that had the focus is about to go.
    scroller?.focus({ preventScroll: true });
  }

  $effect(() => {
    const timeout = sought && setTimeout(() => (sought = null), SOUGHT_MS);
    return () => clearTimeout(timeout ?? undefined);
  });

  untrack(() => place.hold(firstUnread ? { id: firstUnread, margin: 0 } : 'end'));
  const request = $derived(goTo);
  $effect(() => {
    if (request) untrack(() => (request.id === null ? toEnd() : jump(request.id)));
  });

  const count = $derived(posts.length);
  let countBefore = untrack(() => count);
  let hadUnread = untrack(() => firstUnread !== null);
  $effect(() => {
    const added = count - countBefore;
    countBefore = count;
    untrack(() => {
      if (added > 0) arrived = posts.slice(-Math.min(added, 3)).filter(({ line }) => !line.mine);
      if (firstUnread && !hadUnread && (!place.isAtEnd || !isWatched() || added > 3)) unreadLine = firstUnread;
      // It follows only until the first new post reaches the top, so that a long one is read from its beginning.
      if (place.isAtEnd) place.hold(firstUnread ? { id: firstUnread, margin: 0 } : 'end');
      else place.keep();
    });
  });
  $effect(() => void (hadUnread = firstUnread !== null));

  /** Arrows scroll the log, but from a post's button they lead to the next post's. */
  async function onKey(event: KeyboardEvent) {
    const { key, target } = event;
    const from = target instanceof HTMLButtonElement ? target.closest<HTMLElement>('[data-post]') : null;
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (key === 'Home' || key === 'End') {
      event.preventDefault();
      scroller?.focus();
      if (key === 'End') toEnd();
      else place.hold({ id: posts[0]?.line.id ?? '', margin: 0 });
    } else if (from && step) {
      event.preventDefault();
      tabStop = posts[indexOf(from.dataset.post ?? null) + step]?.line.id ?? tabStop;
      await tick();
      scroller?.querySelector<HTMLElement>('.action[tabindex="0"]')?.focus();
    }
  }

  function ask({ line }: Post) {
    // The button that had the focus is about to go.
    if (scroller?.querySelector(':focus')) scroller.focus({ preventScroll: true });
    asking?.ask(line.by);
  }

  const action = $derived.by(() => {
    const { onlocate, onreply } = on;
    if (onlocate) return { kind: 'locate' as const, run: ({ line }: Post) => onlocate(line.id) };
    return onreply && { kind: 'reply' as const, run: onreply };
  });
</script>

<svelte:document onvisibilitychange={noteSeen} />

<div class="log">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a keyboard must be able to scroll it) -->
  <div
    bind:this={scroller}
    role="log"
    aria-label={label}
    aria-live="off"
    tabindex="0"
    onscroll={() => place.noteScroll()}
    onkeydown={onKey}
    {@attach watchScreen}
  >
    <Virtualizer
      bind:this={list}
      data={posts}
      getKey={({ line }) => line.id}
      bufferSize={BUFFER_PX}
      onresize={() => place.keep()}
    >
      {#snippet children(post, index)}
        <Row
          {post}
          previous={posts[index - 1]}
          {sections}
          {announces}
          {found}
          {action}
          isFirstUnread={post.line.id === unreadLine}
          isSought={post.line.id === sought}
          isTabStop={post.line.id === tabStop}
          onjump={jump}
          onask={asking?.ids.includes(post.line.id) ? ask : undefined}
        />
      {/snippet}
    </Virtualizer>
  </div>
  {#if place.isFarFromEnd}
    <button class="to-end small" onclick={toEnd}>
      <ArrowDown size={18} />
      <span class="unseen">{t.toEnd}</span>
      {#if unread.length > 0}
        <span aria-hidden="true">{reading?.isAddressed ? '@ ' : ''}{unread.length}</span>
        <span class="unseen">{playWords.unread(unread.length)}</span>
      {/if}
    </button>
  {/if}
  <div class="unseen" aria-live="polite">
    {#each arrived as post (post.line.id)}<p>{authorOf(post)}: <Excerpt {post} /></p>{/each}
  </div>
</div>

<style>
  .log {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: var(--log-height, 0);
  }
  [role='log'] {
    flex: 1 1 auto;
    max-height: var(--log-limit, none);
    min-height: 0;
    overflow-y: auto;
    will-change: scroll-position;
    outline-offset: -2px;
  }
  /* The list ignores taps for a moment after each scroll, and following a busy chat is all scrolling. */
  [role='log'] > :global(div) {
    pointer-events: auto !important;
  }
  /* Measuring a new row above the others moves them all. As layers of their own they needn't be painted again. */
  [role='log'] > :global(div > div) {
    will-change: transform;
  }
  .to-end {
    position: absolute;
    bottom: 6px;
    left: 50%;
    display: flex;
    gap: 4px;
    align-items: center;
    height: 44px;
    padding-inline: 12px;
    border: 1px solid var(--line);
    border-radius: 22px;
    background: var(--surface);
    box-shadow: 0 2px 12px #000a;
    color: var(--accent);
    font-weight: 800;
    translate: -50%;
  }
</style>
