<!-- What a season's link opens: the season, to save or to start a room with. -->
<script lang="ts">
  import { cabin, seasonOf } from '../../../../engine/cabin';
  import Halt from '../../../kit/Halt.svelte';
  import Sheet from '../../../kit/Sheet.svelte';
  import { titles } from '../../../locales/home';
  import { lobby } from '../../../locales/room';
  import { startRoomWith } from '../../../screens/setups/opening';
  import SetupPage from '../../../screens/setups/SetupPage.svelte';
  import { SCENES } from '../art';
  import Book from './Book.svelte';
  import Deck from './Deck.svelte';
  import Differences from './Differences.svelte';
  import { seasonFormat } from './format';
  import { readLink } from './link';
  import { tellRefusal } from './refusal';
  import { editor as t } from './words';

  const { link }: { link: string } = $props();
  const reading = $derived(readLink(link));
  /** A preset is shown for a table that has a card for everyone, by the book. */
  const table = 11;
  let showsRules = $state(false);
</script>

{#if 'refusal' in reading}
  <Halt title={t.refused} text={tellRefusal(reading.refusal)} />
{:else}
  {const { setup } = $derived(reading)}
  <SetupPage format={seasonFormat} {setup} picture={SCENES.night} caption={t.seasonOf(titles.cabin.title)}>
    <div class="card">
      <Deck counts={seasonOf(setup, table).roles} />
      <Differences {setup} {table} />
      <button class="button quiet rules" onclick={() => (showsRules = true)}>{lobby.rules}</button>
    </div>
    <button class="button primary" onclick={() => startRoomWith(cabin.id, setup)}>{t.startRoom}</button>
  </SetupPage>
  {#if showsRules}
    <Sheet title={lobby.rules} onclose={() => (showsRules = false)}>
      <Book {setup} {table} rules={cabin.rules} />
    </Sheet>
  {/if}
{/if}

<style>
  .rules {
    margin-block: -4px -8px;
  }
</style>
