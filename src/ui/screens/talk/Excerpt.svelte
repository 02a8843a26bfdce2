<!-- The words of a post, without its marks. The parser is fetched only for a post that may have any. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const markup = lazy(() => import('../markup/markup'));
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { textOf, type Post } from './conversation';

  interface Props {
    post: Post;
    /** How many lines it may take. */
    lines?: number;
    /** Goes before the words. */
    children?: Snippet;
  }
  const { post, lines = 1, children }: Props = $props();
  /** More than the lines can hold. It spares the layout, and a screen reader's listener, the rest of a long post. */
  const LENGTH = 240;

  /** Marks never reach across paragraphs, so the later ones need not be parsed. */
  const text = $derived.by(() => {
    const whole = textOf(post);
    const end = whole.indexOf('\n\n', LENGTH);
    return end < 0 ? whole : `${whole.slice(0, end)} …`;
  });
  const hasMarks = $derived(!post.line.claim && /[*_[]/.test(text));
  const words = $derived((hasMarks && markup.value?.plainText(text, post.section.cast.names)) || text);

  $effect.pre(() => void (hasMarks && markup.prefetch()));
</script>

<span style:--lines={lines}>
  {@render children?.()}
  <bdi>{words.length > LENGTH ? `${[...words].slice(0, LENGTH).join('')}…` : words}</bdi>
</span>

<style>
  span {
    display: -webkit-box;
    overflow: hidden;
    text-overflow: ellipsis;
    overflow-wrap: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
</style>
