<!-- What a season's link opens: the season, to save or to start a room with. -->
<script lang="ts">
  import { foundRoom } from '../../../../client/platforms/page-rooms';
  import { cabin, seasonOf, type Setup } from '../../../../engine/cabin';
  import { fragmentOf, roomId } from '../../../../room/link';
  import { takeFocus } from '../../../kit/focus';
  import Halt from '../../../kit/Halt.svelte';
  import LanguageButton from '../../../kit/LanguageButton.svelte';
  import Scene from '../../../kit/Scene.svelte';
  import Sheet from '../../../kit/Sheet.svelte';
  import { common, titles } from '../../../locales/home';
  import { lobby } from '../../../locales/room';
  import { SCENES } from '../art';
  import Book from './Book.svelte';
  import Deck from './Deck.svelte';
  import { nameOf } from './differences';
  import Differences from './Differences.svelte';
  import { openingSeason } from './drafts';
  import Keep from './Keep.svelte';
  import { readLink } from './link';
  import { tellRefusal } from './refusal';
  import { editor as t } from './words';

  const { link }: { link: string } = $props();
  const reading = $derived(readLink(link));
  /** A preset is shown for a table that has a card for everyone, by the book. */
  const table = 11;
  let showsRules = $state(false);

  function startRoom(setup: Setup) {
    const invitation = foundRoom(cabin.id);
    openingSeason(roomId(invitation.host)).keep(setup);
    location.hash = fragmentOf(invitation);
  }
</script>

{#if 'refusal' in reading}
  <Halt title={t.refused} text={tellRefusal(reading.refusal)} />
{:else}
  {const { setup } = $derived(reading)}
  <Scene picture={SCENES.night} height="190px">
    {#snippet bar()}
      <span class="grow"></span>
      <LanguageButton />
    {/snippet}
    <p class="small">{t.seasonOf(titles.cabin.title)}</p>
  </Scene>
  <main class="column stack">
    <h1 {@attach takeFocus}><bdi>{nameOf(setup)}</bdi></h1>
    <div class="card">
      <Deck counts={seasonOf(setup, table).roles} />
      <Differences {setup} {table} />
      <button class="button quiet rules" onclick={() => (showsRules = true)}>{lobby.rules}</button>
    </div>
    <button class="button primary" onclick={() => startRoom(setup)}>{t.startRoom}</button>
    <Keep {setup} site={location.origin + location.pathname} />
    <a class="button quiet" href="#/">{common.home}</a>
  </main>
  {#if showsRules}
    <Sheet title={lobby.rules} onclose={() => (showsRules = false)}>
      <Book {setup} {table} rules={cabin.rules} />
    </Sheet>
  {/if}
{/if}

<style>
  h1 {
    margin-top: -10px;
    font-size: 1.7rem;
  }
  main {
    padding-block: 6px max(20px, env(safe-area-inset-bottom));
  }
  .rules {
    margin-block: -4px -8px;
  }
</style>
