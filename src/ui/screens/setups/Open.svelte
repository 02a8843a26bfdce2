<!-- Takes a season or a deck from a pasted link or from a file, or says where it is broken. -->
<script lang="ts" generics="T extends Named">
  import FolderOpen from 'lucide-static/icons/folder-open.svg?icon';
  import Banner from '../../kit/Banner.svelte';
  import { isolated } from '../../locales/format';
  import type { Named, Opened, SetupFormat } from './format';

  const { format, onopen }: { format: SetupFormat<T>; onopen: (setup: T) => unknown } = $props();
  const t = $derived(format.words);

  let pasted = $state('');
  let refused = $state.raw<{ refusal: string; file: string | undefined } | null>(null);

  function take(reading: Opened<T>, file?: string) {
    refused = 'refusal' in reading ? { refusal: reading.refusal, file } : null;
    if ('setup' in reading) onopen(reading.setup);
  }

  function submit(event: Event) {
    event.preventDefault();
    take(format.readText(pasted));
  }

  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Otherwise picking the same file again, once it is mended, would fire no event.
    input.value = '';
    if (file) take(await format.readFile(file), file.name);
  }
</script>

<h3>{t.fromElsewhere}</h3>
<form class="row" onsubmit={submit}>
  <!-- Not an input, which would join the lines of a pasted file and so misplace its faults. -->
  <textarea
    class="field"
    rows="1"
    aria-label={t.paste}
    placeholder={t.paste}
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={pasted}
    oninput={() => (refused = null)}
    onkeydown={(event) => event.key === 'Enter' && !event.shiftKey && submit(event)}></textarea>
  <button class="button">{t.open}</button>
</form>
<label>
  <!-- No `accept`: a messenger or an editor may have changed the file's extension. -->
  <input class="unseen" type="file" aria-label={t.chooseFile} onchange={pick} />
  <span class="button"><FolderOpen size={18} />{t.chooseFile}</span>
</label>
{#if refused}
  {#key refused}
    <div {@attach (banner) => banner.scrollIntoView({ block: 'nearest' })}>
      <Banner
        title={refused.file === undefined ? t.refused : t.refusedFile(isolated(refused.file))}
        text={refused.refusal}
      />
    </div>
  {/key}
{/if}

<style>
  textarea {
    overflow: hidden;
    white-space: pre;
  }
  form button {
    flex: none;
  }
  label {
    position: relative;
    display: grid;
    border-radius: 14px;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
