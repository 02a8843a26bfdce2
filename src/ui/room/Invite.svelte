<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Share from '@lucide/svelte/icons/share-2';
  import Tv from '@lucide/svelte/icons/tv';
  import CopyField from '../kit/CopyField.svelte';
  import Qr from '../kit/Qr.svelte';
  import { t as tableWords } from '../table/words';
  import { useRoom } from './open-room.svelte';
  import { t } from './words';

  const room = useRoom();
  let field: CopyField;
  let isCopied = $state(false);
  let showsQr = $state(false);

  // It also rejects when the player just closes the sheet.
  const share = () =>
    navigator.share({ title: 'Nightwood', text: t.inviteText, url: room.link }).catch(() => undefined);
</script>

<CopyField bind:this={field} label={t.roomLink} value={room.link} />
<div class="ways">
  {#if 'share' in navigator}
    <button class="button grow" onclick={share}><Share size={18} />{t.share}</button>
  {/if}
  <button class="button grow" onclick={async () => (isCopied = await field.copy())}>
    {#if isCopied}<Check size={18} />{t.copied}{:else}<Copy size={18} />{t.copy}{/if}
  </button>
  <button class="button grow" aria-expanded={showsQr} onclick={() => (showsQr = !showsQr)}>
    <QrCode size={18} />{t.qr}
  </button>
</div>
{#if showsQr}<Qr text={room.link} label={t.qrLabel} />{/if}
<a class="button quiet small" href={room.tableLink} target="_blank" title={tableWords.hint}>
  <Tv size={18} />{tableWords.open}
</a>

<style>
  a {
    margin-block: -6px;
  }
</style>
