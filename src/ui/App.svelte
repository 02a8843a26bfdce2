<script lang="ts">
  import { fragmentOf, readLink } from '../room/link';
  import { language, withWords } from './locales/language';
  import Home from './screens/home/Home.svelte';
  import Crashed from './kit/Crashed.svelte';
  import Loading, { isLoading } from './kit/Loading.svelte';
  import LoadingScreen from './kit/LoadingScreen.svelte';

  let hash = $state(location.hash);
  const isRestoring = $derived(hash === '#/restore');
  const isOpeningGame = $derived(hash === '#/story');
  const link = $derived(isRestoring || isOpeningGame || /^#?\/?$/.test(hash) ? null : readLink(hash));
  const invitation = $derived(typeof link === 'string' ? null : link);
  const problem = $derived(typeof link === 'string' ? link : null);

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#snippet crashed()}<Crashed />{/snippet}

<svelte:boundary failed={crashed} onerror={(error) => reportError(error)}>
  {#if invitation || isRestoring || isOpeningGame}
    {#await withWords(import('./routes'))}
      <Loading />
    {:then { AdoptKeys, OpenFile, Restore, Room, TableRoom }}
      {#if invitation}
        {#key fragmentOf(invitation)}
          {#if invitation.seed}<AdoptKeys {invitation} seed={invitation.seed} />{:else if invitation.table}<TableRoom
              {invitation}
            />{:else}<Room {invitation} />{/if}
        {/key}
      {:else if isOpeningGame}
        <OpenFile />
      {:else}
        <Restore />
      {/if}
    {:catch}
      <Crashed />
    {/await}
  {:else}
    <Home {problem} />
  {/if}
  {#if isLoading()}<LoadingScreen />{/if}
</svelte:boundary>
