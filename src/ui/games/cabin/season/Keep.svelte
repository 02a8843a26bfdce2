<!-- Saves a season on this device, or passes it on as a link or a file. -->
<script lang="ts">
  import Bookmark from 'lucide-static/icons/bookmark.svg?icon';
  import Check from 'lucide-static/icons/check.svg?icon';
  import Copy from 'lucide-static/icons/copy.svg?icon';
  import FileDown from 'lucide-static/icons/file-down.svg?icon';
  import Share from 'lucide-static/icons/share-2.svg?icon';
  import type { Setup } from '../../../../engine/cabin';
  import CopyField from '../../../kit/CopyField.svelte';
  import { saveFile } from '../../../kit/save-file';
  import { nameOf } from './differences';
  import { fileNameOf, fileOf } from './file';
  import { fragmentOf, readLink } from './link';
  import { tellRefusal } from './refusal';
  import { saveSeason, type SaveOutcome } from './saved';
  import { editor as t } from './words';

  /** `site` is the address at which other devices reach the app. */
  const { setup, site }: { setup: Setup; site: string } = $props();

  const link = $derived(site + fragmentOf(setup));
  /** Whatever would be refused on arrival is not sent. */
  const reading = $derived(readLink(link));
  let field = $state<CopyField>();
  // Each holds the link that it is about, and so lapses when the season changes.
  let copied = $state<string | null>(null);
  let saved = $state.raw<{ link: string; outcome: SaveOutcome }>();
  const outcome = $derived(saved?.link === link ? saved.outcome : null);

  function save() {
    saved = { link, outcome: saveSeason(setup) };
  }

  // It also rejects when the player just closes the share sheet.
  const share = () => navigator.share({ title: nameOf(setup), url: link }).catch(() => undefined);
</script>

{#if 'refusal' in reading}
  <p class="bad small" role="alert">{t.outcomes.unplayable} {tellRefusal({ cause: reading.refusal.cause })}</p>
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
    <button class="button" onclick={() => saveFile(fileNameOf(setup), fileOf(setup), 'application/json')}>
      <FileDown size={18} />{t.asFile}
    </button>
  </div>
{/if}

<style>
  div:not(.ways) > button {
    width: 100%;
  }
  [role='status'] p {
    margin-top: 8px;
  }
</style>
