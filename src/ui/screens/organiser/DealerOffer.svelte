<!-- A device's offer to be the dealer, for whoever has the room's controls. -->
<script lang="ts">
  import type { RoomView } from '../../../room/view/types';
  import Banner from '../../kit/Banner.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import { organiser as t } from '../../locales/dealer';
  import { isolated } from '../../locales/format';
  import { useRoom } from '../../room/open-room.svelte';
  import { pending } from '../../room/pending';
  import Code from '../dealer/Code.svelte';
  import { isGameOn } from '../../room/game-on';

  const { key, name, kind, online }: RoomView['dealerOffers'][number] = $props();
  const room = useRoom();
  const isRunning = $derived(isGameOn(room.view));
  const mustWait = $derived(isRunning && room.view.dealer !== null);
  // A room that is handed to a device that has gone can't be taken back.
  const mayHost = $derived(online && !mustWait);
  const isAnswered = $derived(
    [...pending(room.view, 'letDeal'), ...pending(room.view, 'declineDealer')].some((command) => command.key === key),
  );
  let isAsking = $state(false);

  const letHost = () => room.host.letDeal(key);
</script>

{#if !isAnswered}
  <Banner calm title={t.offers[kind](isolated(name))}>
    {#snippet body()}{mustWait ? t.offerWaits : online ? t.checkCode : t.offerIsOffline} <Code {key} />{/snippet}
    {#if mayHost}
      <button class="button quiet" onclick={() => (isRunning ? (isAsking = true) : letHost())}>{t.letHost}</button>
    {/if}
    <button class="button quiet" onclick={() => room.host.declineDealer(key)}>{t.decline}</button>
  </Banner>
{/if}
{#if isAsking && mayHost}
  <Confirm
    title={t.midGameTitle}
    text={t.midGameHint}
    action={t.letHost}
    onconfirm={letHost}
    onclose={() => (isAsking = false)}
  />
{/if}
