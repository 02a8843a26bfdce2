<!-- What this player alone was told. Face down, it looks the same with news and without. -->
<script lang="ts">
  import type { Setup } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import HoldStrip from '../../kit/HoldStrip.svelte';
  import { play as playWords } from '../../locales/room';
  import TipSlot from '../../screens/play/TipSlot.svelte';
  import { BACK } from './art';
  import { nameOf, type Play } from './formatters';
  import { tellNotices } from './notices';
  import PartnerPicks from './PartnerPicks.svelte';
  import { t } from './words';

  const { play, setup, hiddenClone }: { play: Play; setup: Setup; hiddenClone: Seat | undefined } = $props();
  const { view } = $derived(play.now);
</script>

<HoldStrip back={BACK} title={playWords.onlyForYou} hint={playWords.holdToRead}>
  {#snippet secret()}
    <div class="card centered">
      {#each tellNotices(play, play.now, setup.poltergeist) as text, i (i)}
        <p>{text}</p>
      {:else}
        <p>{t.nothingNew}</p>
      {/each}
      {#if view?.trust !== undefined && !view.dead}<p class="dim">{t.yourTrust(view.trust)}</p>{/if}
      <PartnerPicks {play} />
      {#if hiddenClone !== undefined}<p class="good">{t.cloneIsHidden(nameOf(play, hiddenClone))}</p>{/if}
      <TipSlot {play} place="held" />
    </div>
  {/snippet}
</HoldStrip>

<style>
  div {
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
