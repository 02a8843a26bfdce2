<script lang="ts">
  import FileUp from 'lucide-static/icons/file-up.svg?icon';
  import PackageOpen from 'lucide-static/icons/package-open.svg?icon';
  import { codeProblem, transfer as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { transferOf } from '../../room/transfer.svelte';
  import { readFile } from './read-file';

  const transfer = transferOf(useRoom());
  let pasted = $state('');
  let picker: HTMLInputElement;
  let isOpening = $state(false);
  let outcome = $state<Awaited<ReturnType<typeof transfer.open>> | 'unreadable' | null>(null);

  const good = $derived<Record<string, string>>(t.outcome);
  const bad = $derived<Record<string, string>>({ ...codeProblem, ...t.parcelProblem });

  async function open(source: string | File) {
    outcome = null;
    isOpening = true;
    try {
      const read = typeof source === 'string' ? { text: source } : await readFile(source);
      outcome = typeof read === 'string' ? read : await transfer.open(read.text);
      if (outcome in good) pasted = '';
    } finally {
      isOpening = false;
    }
  }

  function openPicked() {
    const file = picker.files?.[0];
    // Otherwise picking the same file again would fire no event.
    picker.value = '';
    if (file) void open(file);
  }
</script>

<textarea
  class="field"
  aria-label={t.paste}
  placeholder={t.paste}
  rows="2"
  autocapitalize="off"
  spellcheck="false"
  bind:value={pasted}></textarea>
<input bind:this={picker} type="file" hidden onchange={openPicked} />
<div class="ways">
  <button class="button grow" disabled={isOpening} onclick={() => open(pasted)}>
    <PackageOpen size={18} />{t.open}
  </button>
  <button class="button grow" disabled={isOpening} onclick={() => picker.click()}>
    <FileUp size={18} />{t.chooseFile}
  </button>
</div>
{#if isOpening}
  <p class="dim small" role="status">{t.opening}</p>
{:else if outcome && outcome in good}
  <p class={['small', outcome === 'late' ? 'bad' : 'good']} role="status">{good[outcome]}</p>
{:else if outcome}
  <p class="bad small" role="alert">{bad[outcome]}</p>
{/if}
