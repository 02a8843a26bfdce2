<!-- Saves a season or a deck on this device, or passes it on as a link or a file. -->
<script lang="ts" generics="T extends Named">
  import Bookmark from 'lucide-static/icons/bookmark.svg?icon';
  import Check from 'lucide-static/icons/check.svg?icon';
  import Copy from 'lucide-static/icons/copy.svg?icon';
  import FileDown from 'lucide-static/icons/file-down.svg?icon';
  import QrCode from 'lucide-static/icons/qr-code.svg?icon';
  import Share from 'lucide-static/icons/share-2.svg?icon';
  import CopyField from '../../kit/CopyField.svelte';
  import Qr from '../../kit/Qr.svelte';
  import { saveFile } from '../../kit/save-file';
  import type { Named, SetupFormat } from './format';
  import type { SaveOutcome } from './saved-setups';

  /** `site` is the address at which other devices reach the app. */
  const { format, setup, site }: { format: SetupFormat<T>; setup: T; site: string } = $props();
  const t = $derived(format.words);

  const link = $derived(site + format.fragmentOf(setup));
  /** Whatever would be refused on arrival is not sent. */
  const fault = $derived(format.faultOf?.(setup));
  let showsQr = $state(false);
  let field = $state<CopyField>();
  // Each holds the link that it is about, and so lapses when the setup changes.
  let copied = $state<string | null>(null);
  let saved = $state.raw<{ link: string; outcome: SaveOutcome }>();
  const outcome = $derived(saved?.link === link ? saved.outcome : null);

  function save() {
    saved = { link, outcome: format.saved.save(setup) };
  }

  // It also rejects when the player just closes the share sheet.
  const share = () => navigator.share({ title: format.nameOf(setup), url: link }).catch(() => undefined);
</script>

{#if fault}
  <p class="bad small" role="alert">{t.outcomes.unplayable} {fault}</p>
{:else}
  <div>
    <button class="button" onclick={save}><Bookmark size={18} />{t.save}</button>
    <div class={['small', outcome === 'no-storage' ? 'bad' : 'good']} role="status">
      {#if outcome}<p>{t.outcomes[outcome]}</p>{/if}
    </div>
  </div>
  <CopyField bind:this={field} label={t.link} value={link} />
  <div class="ways">
    {#if 'share' in navigator}<button class="button" onclick={share}><Share size={18} />{t.share}</button>{/if}
    <button class="button" onclick={async () => (copied = (await field?.copy()) ? link : null)}>
      {#if copied === link}<Check size={18} />{t.copied}{:else}<Copy size={18} />{t.copy}{/if}
    </button>
    <button
      class="button"
      onclick={() => saveFile(format.fileNameOf(setup), format.fileOf(setup, site), 'application/json')}
    >
      <FileDown size={18} />{t.asFile}
    </button>
    {#if t.qr}
      <button class="button" aria-expanded={showsQr} onclick={() => (showsQr = !showsQr)}>
        <QrCode size={18} />{t.qr.show}
      </button>
    {/if}
  </div>
  {#if t.qr && showsQr}
    <div class="stack" {@attach (code) => code.scrollIntoView({ block: 'nearest' })}>
      {#if format.fitsQr?.(link)}
        <Qr text={link} label={t.qr.label} />
      {:else}
        <p class="dim small" role="status">{t.qr.tooLarge}</p>
      {/if}
    </div>
  {/if}
{/if}

<style>
  div:not(.ways) > button {
    width: 100%;
  }
  [role='status'] p {
    margin-top: 8px;
  }
</style>
