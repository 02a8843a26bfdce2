<!-- Text to pass on: through the share sheet, by copying, or as a file. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import Copy from 'lucide-static/icons/copy.svg?icon';
  import FileDown from 'lucide-static/icons/file-down.svg?icon';
  import Share from 'lucide-static/icons/share-2.svg?icon';
  import { transfer as t } from '../locales/room';
  import { saveFile } from './save-file';

  /** More than any messenger takes in one message, and than a phone lays out without a stall. */
  const MAX_PASTED = 60_000;

  interface Props {
    label: string;
    text: string;
    /** If given, the text can also be saved as a file of this name. */
    file?: string;
    rows?: number;
    /** The text has gone to the clipboard, another app or a file. */
    onsent?: () => void;
  }
  const { label, text, file, rows = file ? 2 : 4, onsent }: Props = $props();
  const isShort = $derived(text.length <= MAX_PASTED);
  let area = $state<HTMLTextAreaElement>();
  let copied = $state<string | null>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      copied = text;
    } catch {
      // Plain http has no clipboard API. If this fails too, the text is left selected.
      area?.select();
      if (document.execCommand('copy')) copied = text;
    }
    if (copied === text) onsent?.();
  }

  const share = () =>
    navigator.share({ text }).then(onsent, (error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) void copy();
    });
</script>

{#if isShort}
  <textarea bind:this={area} class={['field', { 'dim small': file }]} aria-label={label} {rows} readonly value={text}
  ></textarea>
{:else}
  <p class="dim small">{t.tooLongToPaste}</p>
{/if}
<div class="ways">
  {#if isShort && 'share' in navigator}
    <button class="button grow" onclick={share}><Share size={18} />{t.share}</button>
  {/if}
  {#if isShort}
    <button class="button grow" onclick={copy}>
      {#if copied === text}<Check size={18} />{t.copied}{:else}<Copy size={18} />{t.copy}{/if}
    </button>
  {/if}
  {#if file}
    <button class="button grow" onclick={async () => (await saveFile(file, text)) && onsent?.()}>
      <FileDown size={18} />{t.asFile}
    </button>
  {/if}
</div>
