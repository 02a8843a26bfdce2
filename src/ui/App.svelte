<!-- Picks the screen for the address. -->
<script lang="ts" module>
  import { lazy } from './app/lazy.svelte';
  import { MANIFESTS } from './games';
  import { Catalog } from './screens/game/catalog';

  const catalog = new Catalog(MANIFESTS);
  const room = lazy(() => import('./screens/room/Room.svelte'), 'room');
  const tableRoom = lazy(() => import('./screens/table/TableRoom.svelte'), 'room');
  const adoptKeys = lazy(() => import('./screens/recovery/AdoptKeys.svelte'));
  const pages = lazy(() => import('./screens/pages/Pages.svelte'));
</script>

<script lang="ts">
  import { fragmentOf, readLink } from '../room/link';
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
  const isPage = $derived(/^#\/(restore$|story$|saved\/|season\/)/.test(hash));
  const link = $derived(isPage || /^#?\/?$/.test(hash) ? null : readLink(hash));
  const invitation = $derived(typeof link === 'string' ? null : link);
  const problem = $derived(typeof link === 'string' ? link : null);

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#snippet crashed()}<Crashed />{/snippet}

<svelte:boundary failed={crashed} onerror={(error) => reportError(error)}>
  {#if invitation}
    {#key fragmentOf(invitation)}
      {#if invitation.seed}
        <Lazy module={adoptKeys} props={{ invitation, seed: invitation.seed }} placeholder="screen" />
      {:else if invitation.table}
        <Lazy module={tableRoom} props={{ invitation }} placeholder="screen" />
      {:else}
        <Lazy module={room} props={{ invitation }} placeholder="screen" />
      {/if}
    {/key}
  {:else if isPage}
    <Lazy module={pages} props={{ hash }} placeholder="screen" />
  {:else}
    <Home {problem} />
  {/if}
  {#if isLoading()}<Slow><Halt busy title={common.loading} /></Slow>{/if}
</svelte:boundary>
