<!-- A post in a log, with the date, the heading and the unread line that may come before it. -->
<script lang="ts">
  import Locate from 'lucide-static/icons/locate-fixed.svg?icon';
  import Reply from 'lucide-static/icons/reply.svg?icon';
  import { quickLines, talk as t } from '../../locales/room';
  import { addressesMe, authorOf, findPost, isOwn, type Post, type Section } from './conversation';
  import Excerpt from './Excerpt.svelte';
  import PostView from './PostView.svelte';
  import { clockOf, dateAbove } from './times';

  interface Props {
    post: Post;
    previous: Post | undefined;
    sections: readonly Section[];
    announces: boolean;
    found: RegExp | null;
    isFirstUnread: boolean;
    /** The reader has just jumped to it. */
    isSought: boolean;
    /** Tab stops at the buttons of one row only, or it would take thousands of presses to get past the log. */
    isTabStop: boolean;
    /** What the button beside it does. */
    action: { kind: 'reply' | 'locate'; run: (post: Post) => void } | undefined;
    onjump: (id: string) => void;
    /** Given where its author can be asked "Why?". */
    onask: ((post: Post) => void) | undefined;
  }
  const { post, previous, sections, announces, found, isFirstUnread, isSought, isTabStop, ...on }: Props = $props();
  const { line, section } = $derived(post);
  const date = $derived(dateAbove(post, previous, Date.now()));
  const title = $derived(previous?.section === section ? undefined : section.title);
  const quoted = $derived(findPost(sections, line.reply));
  const tabindex = $derived(isTabStop ? 0 : -1);
</script>

{#snippet why()}
  <button
    class="why"
    {tabindex}
    aria-label={quickLines.askWhy(authorOf(post))}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => on.onask?.(post)}
  >
    <span data-text={quickLines.why}></span>
  </button>
{/snippet}

{#if date}<p class="date dim small centered">{date}</p>{/if}
{#if title}<h2 class="eyebrow centered" data-time={clockOf(section.opened) || undefined}>{title}</h2>{/if}
{#if isFirstUnread}<div class="unread" role="separator" aria-label={t.unreadLine}></div>{/if}
<div class={['post', { isSought }]} data-post={line.id}>
  <PostView
    {post}
    previous={date || title || isFirstUnread ? undefined : previous}
    {announces}
    {found}
    isForMe={addressesMe(sections, post)}
    corner={on.onask && !isOwn(post) ? why : undefined}
  >
    {#snippet quote()}
      {#if quoted}
        <button class="quote small" {tabindex} onclick={() => quoted && on.onjump(quoted.line.id)}>
          <span class="unseen">{t.inReplyTo}</span>
          <Excerpt post={quoted} lines={2}><bdi class="quoted">{authorOf(quoted)}</bdi></Excerpt>
        </button>
      {:else if line.reply}
        <p class="quote small">{t.quoteMissing}</p>
      {/if}
    {/snippet}
    {#snippet action()}
      {#if on.action}
        {const { kind, run } = $derived(on.action)}
        <button
          class={['action', kind]}
          {tabindex}
          aria-label={t[kind](authorOf(post))}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => run(post)}
        >
          {#if kind === 'reply'}<Reply size={16} />{:else}<Locate size={18} />{/if}
        </button>
      {/if}
    {/snippet}
  </PostView>
</div>

<style>
  .date {
    padding-top: 14px;
    font-weight: 700;
  }
  h2 {
    padding-top: 16px;
  }
  .date + h2 {
    padding-top: 6px;
  }
  h2[data-time]::after {
    content: ' · ' attr(data-time);
    font-weight: 500;
  }
  .unread {
    display: flex;
    gap: 10px;
    padding-top: 10px;
    color: var(--accent);
    font-size: 0.78rem;
    font-weight: 800;
  }
  .unread::before {
    content: attr(aria-label);
  }
  .unread::after {
    content: '';
    flex: 1;
    align-self: center;
    border-top: 1px solid;
  }
  .isSought :global(.bubble) {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
  .quote {
    display: block;
    min-width: 44px;
    min-height: 44px;
    margin-block: 3px;
    padding: 3px 8px;
    border-left: 2px solid var(--accent);
    border-radius: 3px 8px 8px 3px;
    background: color-mix(in srgb, var(--night) 45%, transparent);
    color: var(--dim);
    text-align: start;
  }
  .quoted {
    font-weight: 800;
  }
  /* It takes taps over the words around it, so that the post is no taller for it. */
  .why {
    position: relative;
    height: 44px;
    margin: -13px -8px -13px auto;
    padding-inline: 4px;
    font-weight: 800;
    outline-offset: -8px;
  }
  /* Drawn by the style sheet, so that it stays out of a copied passage. */
  .why span::before {
    content: attr(data-text);
    padding: 1px 8px;
    border: 1px solid color-mix(in srgb, var(--accent) 55%, transparent);
    border-radius: 10px;
  }
  .action {
    display: grid;
    flex: none;
    place-items: center;
    align-self: end;
    width: 44px;
    height: 44px;
    /* Beside a post of one line, it takes up the gap above rather than make the row taller. */
    margin-top: -3px;
    color: var(--dim);
    outline-offset: -2px;
  }
  .reply {
    color: color-mix(in srgb, var(--dim) 60%, transparent);
  }
  @media (hover: hover) {
    .post:not(:hover, :focus-within) .reply {
      color: transparent;
    }
  }
</style>
