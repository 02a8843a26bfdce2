<!-- Picks the screen for the address. -->
<script lang="ts" module>
  import { lazy } from './app/lazy.svelte';
  import { MANIFESTS } from './games';
  import { Catalog } from './screens/game/catalog';

  const catalog = new Catalog(MANIFESTS);
  const linked = lazy(() => import('./screens/pages/Linked.svelte'), 'room');
  const pages = lazy(() => import('./screens/pages/Pages.svelte'));
</script>

<script lang="ts">
  import Crashed from './kit/Crashed.svelte';
  import Halt from './kit/Halt.svelte';
  import Lazy from './kit/Lazy.svelte';
  import { isLoading } from './kit/Loading.svelte';
  import Slow from './kit/Slow.svelte';
  import { common } from './locales/home';
  import { language } from './locales/language';
  import { provideCatalog } from './screens/game/catalog';
  import Home from './screens/home/Home.svelte';

  provideCatalog(catalog);

  let hash = $state(location.hash);
  const isPage = $derived(/^#\/(restore$|story$|saved\/|season\/|deck\/)/.test(hash));
  const isHome = $derived(/^#?\/?$/.test(hash));

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#snippet crashed()}<Crashed />{/snippet}

<svelte:boundary failed={crashed} onerror={(error) => reportError(error)}>
  {#if isHome}
    <Home problem={null} />
  {:else if isPage}
    <Lazy module={pages} props={{ hash }} placeholder="screen" />
  {:else}
    <Lazy module={linked} props={{ hash }} placeholder="screen" />
  {/if}
  {#if isLoading()}<Slow><Halt busy title={common.loading} /></Slow>{/if}
</svelte:boundary>
