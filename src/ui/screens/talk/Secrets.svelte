<!--
  A living player's private page. One who speaks for a second seat finds here what was said to that seat, since a mark
  on the post or on a tab would show a neighbour who speaks for it.
-->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { isolated } from '../../locales/format';
  import { talk as t } from '../../locales/room';
  import { useChannels } from './channels';
  import { addresses, postsOf } from './conversation';
  import Posts from './Posts.svelte';

  const { play, onlocate }: { play: PlayView; onlocate: (id: string) => void } = $props();
  const { open } = useChannels();

  const other = $derived(play.now.voices.find(({ seat }) => seat !== play.seat));
  const name = $derived(other ? (play.names[other.seat] ?? null) : null);
</script>

{#if name === null}
  <div class="stack centered">
    <p>{t.noSecrets}</p>
    <p class="dim small">{t.secretsHint}</p>
  </div>
{:else}
  {const label = $derived(t.forOtherSeat(isolated(name)))}
  {const posts = $derived(postsOf(open.sections).filter((post) => addresses(open.sections, post, name)))}
  <h2 class="eyebrow">{label}</h2>
  <Posts {label} empty={t.noneForOtherSeat} {posts} sections={open.sections} announces {onlocate} />
{/if}

<style>
  div {
    --gap: 6px;
    padding: 12dvh 12px 0;
  }
</style>
