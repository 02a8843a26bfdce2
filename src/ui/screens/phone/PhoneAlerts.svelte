<script lang="ts">
  import { recall, remember } from '../../app/preferences';
  import { phone as t } from '../../locales/room';
  import TransferPrompt from '../transfer/TransferPrompt.svelte';
  import Banner from '../../kit/Banner.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { storageRisk } from './storage-risk';

  const room = useRoom();
  const risk = storageRisk();
  // The warning is dismissed per room, since each has its own keys to lose.
  const preference = `warned:${room.id}`;
  let isDismissed = $state(recall(preference) !== null);
  // A host's keys are in this browser even before they give a name.
  const hasSeat = $derived(room.view.isHost || room.view.standing !== 'stranger');

  function dismiss() {
    isDismissed = true;
    remember(preference, 'yes');
  }
</script>

{#snippet gotIt()}<button class="button quiet" onclick={dismiss}>{t.gotIt}</button>{/snippet}

{#if !isDismissed && risk?.kind === 'in-app'}
  <Banner title={t.inApp(risk.app)} text={hasSeat ? t.inAppSeated : t.inAppHint}>{@render gotIt()}</Banner>
{:else if !isDismissed && risk && hasSeat}
  <Banner calm title={t.iosTab} text={t.iosTabHint}>{@render gotIt()}</Banner>
{/if}
<TransferPrompt />
