<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { parcelForHost } from '../../room/codes/courier';
  import Sheet from '../kit/Sheet.svelte';
  import { useRoom } from '../room/open-room.svelte';
  import HostSteps from './HostSteps.svelte';
  import OpenParcel from './OpenParcel.svelte';
  import SendParcel from './SendParcel.svelte';
  import { t } from './words';

  const room = useRoom();
  let isOpen = $state(false);
</script>

<h3 class="eyebrow">{t.noNetwork}</h3>
<button class="button" onclick={() => (isOpen = true)}><Package size={18} />{t.byHand}</button>

{#if isOpen}
  <Sheet title={t.byHand} onclose={() => (isOpen = false)}>
    {#if room.view.isHost}
      <HostSteps />
    {:else}
      <p class="dim small">{t.playerIntro}</p>
      <h3>{t.sendYours}</h3>
      <p class="dim small">{t.sendYoursHint}</p>
      <SendParcel label={t.yourParcel} name="move" make={parcelForHost} />
      <h3>{t.openAnswer}</h3>
      <OpenParcel />
    {/if}
  </Sheet>
{/if}
