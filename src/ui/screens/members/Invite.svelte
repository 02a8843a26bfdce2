<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const qr = lazy(() => import('../../kit/Qr.svelte'));
</script>

<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import Copy from 'lucide-static/icons/copy.svg?icon';
  import QrCode from 'lucide-static/icons/qr-code.svg?icon';
  import Share from 'lucide-static/icons/share-2.svg?icon';
  import Tv from 'lucide-static/icons/tv.svg?icon';
  import CopyField from '../../kit/CopyField.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import { room as t, table as tableWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import PinCall from '../call/PinCall.svelte';

  const room = useRoom();
  let field: CopyField;
  /** The link changes when someone is removed. */
  let copied = $state<string | null>(null);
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
  <button class="button grow" onclick={async () => (copied = (await field.copy()) ? room.link : null)}>
    {#if copied === room.link}<Check size={18} />{t.copied}{:else}<Copy size={18} />{t.copy}{/if}
  </button>
  <button class="button grow" aria-expanded={showsQr} onclick={() => (showsQr = !showsQr)}>
    <QrCode size={18} />{t.qr}
  </button>
</div>
{#if showsQr}<Lazy module={qr} props={{ text: room.link, label: t.qrLabel }} />{/if}
<div class="extras">
  <a class="button quiet small" href={room.tableLink} target="_blank" title={tableWords.hint}>
    <Tv size={18} />{tableWords.open}
  </a>
  {#if room.view.isOrganiser}<PinCall />{/if}
</div>

<style>
  .extras {
    display: grid;
    margin-block: -6px;
  }
</style>
