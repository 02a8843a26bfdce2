<script lang="ts">
  import Sheet from '../../kit/Sheet.svelte';
  import { talk as t } from '../../locales/room';
  import type { Post } from './conversation';
  import PostView from './PostView.svelte';

  const { posts, onclose }: { posts: Post[]; onclose: () => void } = $props();
</script>

<Sheet title={t.announcements} {onclose}>
  <div>
    {#each posts as post (post.line.id)}<PostView {post} announces />{/each}
  </div>
  <button class="button primary" onclick={onclose}>{t.dismiss}</button>
</Sheet>
