<!-- The words of a post, without its marks. The parser is fetched only for a post that may have any. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const markup = lazy(() => import('../../kit/markup'));
</script>

<script lang="ts">
  import { textOf, type Post } from './conversation';

  /** `length` is more than where it is shown can hold. */
  const { post, length = 300 }: { post: Post; length?: number } = $props();
  const text = $derived(textOf(post));
  const hasMarks = $derived(/[*_[]/.test(text));
  const words = $derived((hasMarks && markup.value?.plainText(text, post.section.cast.names)) || text);

  $effect.pre(() => void (hasMarks && markup.prefetch()));
</script>

<bdi>{words.length > length ? `${[...words].slice(0, length).join('')}…` : words}</bdi>
