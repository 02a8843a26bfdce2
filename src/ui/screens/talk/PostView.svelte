<!-- One post: a bubble, or for the game master's word to all, a card across the column. -->
<script lang="ts">
  import Megaphone from 'lucide-static/icons/megaphone.svg?icon';
  import type { Snippet } from 'svelte';
  import { MASTER } from '../../../room/wire/post';
  import Markup from '../markup/Markup.svelte';
  import { talk as t } from '../../locales/room';
  import Avatar from '../members/Avatar.svelte';
  import { authorOf, isOwn, textOf, type Post } from './conversation';
  import { timeOf } from './times';

  interface Props {
    post: Post;
    /** The post right above it. One that carries it on doesn't repeat the name. */
    previous?: Post | undefined;
    /** Whether the game master's lines in this channel are announcements. */
    announces?: boolean;
    /** Whether it mentions or answers the reader. */
    isForMe?: boolean;
    found?: RegExp | null;
    quote?: Snippet;
    /** A button in its heading, across from the name. */
    corner?: Snippet | undefined;
    /** A button beside it. */
    action?: Snippet;
  }
  const { post, previous, announces = false, isForMe = false, found = null, quote, corner, action }: Props = $props();
  const { line, section } = $derived(post);
  const name = $derived(authorOf(post));
  const isAnnouncement = $derived(announces && line.by === MASTER);
  const mine = $derived(isOwn(post) && !isAnnouncement);
  const follows = $derived(
    !isAnnouncement && !isForMe && !corner && previous?.line.by === line.by && previous.line.time?.at === line.time?.at,
  );
  const time = $derived(follows ? '' : timeOf(line));
</script>

<div class={['line', { mine, follows, isAnnouncement, isForMe, isWarning: 'isWarning' in line }]}>
  {#if !mine && !follows && !isAnnouncement}<Avatar {name} place={line.by} size={28} />{/if}
  <div class="bubble">
    <div class={['head', { unseen: follows }]}>
      {#if isAnnouncement}<Megaphone size={15} /><span class="author">{t.announcement}</span>{/if}
      <bdi class={['clip', isAnnouncement ? 'dim' : 'author']}>{name}</bdi>
      <!-- Drawn by the style sheet, so that they stay out of a copied passage. -->
      {#if isForMe}<span class="for-me" data-text={t.forYou}></span>{/if}
      {#if time}<span class="time" data-text={time}></span>{/if}
      {@render corner?.()}
    </div>
    {@render quote?.()}
    <div class="text">
      <Markup text={textOf(post)} names={section.cast.names} {found} isPlain={Boolean(line.claim)} />
    </div>
    {#if line.waiting && isOwn(post)}<span class="waiting">{t.notSent}</span>{/if}
  </div>
  {@render action?.()}
</div>

<style>
  .line {
    display: flex;
    align-items: start;
    padding-top: 8px;
    /* Keeps stacked accents from spilling into other lines. */
    contain: content;
  }
  .line > :global(.avatar) {
    margin-right: 6px;
  }
  .follows {
    padding: 3px 0 0 34px;
  }
  .mine {
    flex-direction: row-reverse;
  }
  .bubble {
    padding: 6px 12px 7px;
    border-radius: 4px 16px 16px;
    background: var(--raised);
  }
  .mine .bubble {
    --dim: var(--text);
    border-radius: 16px 4px 16px 16px;
    background: var(--line);
  }
  .isForMe .bubble {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .isWarning .bubble {
    box-shadow: inset 0 0 0 1.5px var(--bad);
  }
  .isAnnouncement .bubble {
    flex: 1;
    padding: 9px 12px 11px;
    border-left: 3px solid var(--accent);
    border-radius: 4px 12px 12px 4px;
    background: color-mix(in srgb, var(--accent) 13%, var(--night));
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    align-items: center;
    color: var(--accent);
    font-size: 0.78rem;
  }
  .isAnnouncement .head {
    margin-bottom: 3px;
  }
  .author {
    font-weight: 800;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  .time {
    color: var(--dim);
  }
  .for-me {
    padding-inline: 6px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 800;
  }
  .waiting {
    font-size: 0.78rem;
    font-style: italic;
  }
</style>
