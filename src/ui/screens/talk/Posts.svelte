<!-- A log, or a word on why it is empty. The libraries for markup and long lists are fetched with the first post. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const log = lazy(() => import('./Log.svelte'));
</script>

<script lang="ts">
  import Pending from '../../kit/Pending.svelte';
  import type { LogProps } from './Log.svelte';

  const { empty, ...props }: LogProps & { empty: string } = $props();
  const Log = $derived(log.value?.default);
</script>

{#if props.posts.length === 0}
  <div role="log" aria-label={props.label}><p class="dim small">{empty}</p></div>
{:else if Log}
  <Log {...props} />
{:else}
  <div><Pending module={log} /></div>
{/if}

<style>
  div {
    flex: 1;
    min-height: var(--log-height, 0);
    overflow: hidden;
  }
  p {
    padding-top: var(--empty-top, 0);
    text-align: var(--empty-align, start);
  }
</style>
