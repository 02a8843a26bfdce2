<script lang="ts">
  import { online } from 'svelte/reactivity/window';
  import { common } from '../app/words';
  import RecentRooms from '../home/RecentRooms.svelte';
  import Banner from '../kit/Banner.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import PhoneAlerts from '../phone/PhoneAlerts.svelte';
  import RecoveryAlerts from '../recovery/RecoveryAlerts.svelte';
  import { linkAlert, mailAlert } from './alert';
  import { useRoom } from './open-room.svelte';
  import { t } from './words';

  const room = useRoom();
  const link = $derived(linkAlert(room, online.current ?? true));
  const mail = $derived(mailAlert(room));
  const storage = $derived(room.trouble === 'full' || room.trouble === 'blocked' ? room.trouble : null);
  const cache = $derived(room.connection.cache === 'ok' ? null : room.connection.cache);
  const unstored = $derived(storage ?? cache);
  let isFreeing = $state(false);
</script>

{#if room.view.fork === 'conflict'}
  <Banner title={t.forked} text={t.forkedHint} />
{/if}
{#if room.trouble === 'unexpected'}
  <Banner title={common.crashed} text={common.crashedHint}>
    <button class="button quiet" onclick={() => location.reload()}>{common.reload}</button>
  </Banner>
{/if}
{#if unstored}
  <Banner title={t.storage[unstored]} text="{storage ? t.movesWait : t.historyUnsaved} {t.storageHint[unstored]}">
    <button class="button quiet" onclick={() => room.reconnect()}>{common.retry}</button>
    {#if unstored === 'full'}
      <button class="button quiet" onclick={() => (isFreeing = true)}>{t.freeSpace}</button>
    {/if}
  </Banner>
{:else if !room.isSaved}
  <Banner calm title={t.unsaved} text={t.unsavedHint} />
{/if}
{#if link}
  <Banner title={t.link[link]} text={t.linkHint[link]}>
    <button class="button quiet" onclick={() => room.reconnect()}>{common.retry}</button>
  </Banner>
{:else if mail}
  <Banner calm title={t.mail[mail]} />
{/if}
{#if !room.mode}
  <RecoveryAlerts />
  <PhoneAlerts />
{/if}

{#if isFreeing}
  <Sheet title={t.freeSpace} onclose={() => (isFreeing = false)}>
    <p class="dim">{t.storageHint.full}</p>
    <RecentRooms title={t.otherRooms} except={room.id} />
  </Sheet>
{/if}
