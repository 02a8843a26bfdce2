<!-- Fetches a lazy module, and stands in for it: nothing during a short wait, then a note, or a way to try again. -->
<script lang="ts" module>
  /** A line in the page, a whole screen, or nothing where the page can do without the module. */
  export type Placeholder = 'inline' | 'screen' | 'none';
</script>

<script lang="ts">
  import type { LazyModule } from '../app/lazy.svelte';
  import { common } from '../locales/home';
  import Banner from './Banner.svelte';
  import Halt from './Halt.svelte';
  import Loading from './Loading.svelte';
  import Sheet from './Sheet.svelte';
  import Slow from './Slow.svelte';

  interface Props {
    module: LazyModule<unknown>;
    placeholder?: Placeholder | undefined;
    /** Makes the placeholder a sheet. */
    onclose?: (() => void) | undefined;
  }
  const { module, placeholder = 'inline', onclose }: Props = $props();

  $effect.pre(() => void module.prefetch());
</script>

<!-- Only a reload helps after a new release, or in a browser that remembers a failed import (whatwg/html#6768). -->
{#snippet remedies(look = '')}
  <button class={['button', look]} onclick={() => module.prefetch()}>{common.retry}</button>
  <button class={['button', look]} onclick={() => location.reload()}>{common.reload}</button>
{/snippet}

{#if onclose && module.hasFailed}
  <Sheet title={common.notLoaded} {onclose}>
    <p class="dim">{common.notLoadedHint}</p>
    {@render remedies()}
  </Sheet>
{:else if onclose}
  <Slow><Sheet title={common.loading} {onclose} /></Slow>
{:else if placeholder === 'screen' && module.hasFailed}
  <Halt title={common.notLoaded} text={common.notLoadedHint}>{@render remedies()}</Halt>
{:else if placeholder === 'screen'}
  <Loading />
{:else if placeholder === 'inline' && module.hasFailed}
  <Banner title={common.notLoaded} text={common.notLoadedHint}>{@render remedies('quiet')}</Banner>
{:else if placeholder === 'inline'}
  <Slow><p class="dim small centered" role="status">{common.loading}</p></Slow>
{/if}
