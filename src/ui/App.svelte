<script lang="ts">
  import { fragmentOf, readLink } from '../room/link';
  import { language } from './app/language.svelte';
  import { common } from './app/words';
  import Home from './home/Home.svelte';
  import Halt from './kit/Halt.svelte';

  let hash = $state(location.hash);
  const link = $derived(/^#?\/?$/.test(hash) ? null : readLink(hash));
  const invitation = $derived(typeof link === 'string' ? null : link);
  const problem = $derived(typeof link === 'string' ? link : null);

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#snippet crashed()}
  <Halt title={common.crashed} text={common.crashedHint}>
    <button class="button primary" onclick={() => location.reload()}>{common.reload}</button>
  </Halt>
{/snippet}

<svelte:boundary failed={crashed} onerror={reportError}>
  {#if invitation}
    {#await import('./room/Room.svelte')}
      <Halt busy title={common.loading} />
    {:then { default: Room }}
      {#key fragmentOf(invitation)}
        <Room {invitation} />
      {/key}
    {:catch}
      {@render crashed()}
    {/await}
  {:else}
    <Home {problem} />
  {/if}
</svelte:boundary>
