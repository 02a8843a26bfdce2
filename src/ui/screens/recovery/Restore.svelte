<script lang="ts">
  import { isAuthentic, readEnvelope, type Envelope } from '../../../crypto/envelope';
  import { openBackup, type Backup } from '../../../room/codes/backup';
  import { codeProblem, recovery as t } from '../../locales/room';
  import { readFile } from '../transfer/read-file';
  import Halt from '../../kit/Halt.svelte';
  import AdoptKeys from './AdoptKeys.svelte';

  let files = $state<FileList>();
  let pasted = $state('');
  let passphrase = $state('');
  let isWorking = $state(false);
  let problem = $state<keyof typeof codeProblem | null>(null);
  let opened = $state.raw<(Omit<Backup, 'entries'> & { entries: Envelope[] }) | null>(null);

  async function read() {
    const file = pasted.trim() ? undefined : files?.[0];
    const source = file ? await readFile(file) : { text: pasted };
    return typeof source === 'string' ? source : openBackup(source.text, passphrase);
  }

  async function restore(event: SubmitEvent) {
    event.preventDefault();
    problem = null;
    isWorking = true;
    const backup = await read();
    if (typeof backup === 'string') {
      problem = backup;
    } else {
      const entries = backup.entries.flatMap((bytes) => readEnvelope(bytes) ?? []);
      if ((await Promise.all(entries.map(isAuthentic))).every(Boolean)) opened = { ...backup, entries };
      else problem = 'mangled';
    }
    isWorking = false;
  }
</script>

{#if opened}
  <AdoptKeys {...opened} />
{:else}
  <Halt calm title={t.restore}>
    <form class="stack" onsubmit={restore}>
      <label>
        <span class="dim small">{t.chooseFile}</span>
        <input class="field" type="file" bind:files onchange={() => (pasted = '')} />
      </label>
      <textarea class="field" rows="2" aria-label={t.orPaste} placeholder={t.orPaste} bind:value={pasted}></textarea>
      <input
        class="field"
        aria-label={t.passphrase}
        placeholder={t.passphrase}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={passphrase}
      />
      {#if problem}<p class="bad small" role="alert">{codeProblem[problem]}</p>{/if}
      <button class="button primary" disabled={isWorking}>{isWorking ? t.working : t.restoreNow}</button>
    </form>
  </Halt>
{/if}

<style>
  form {
    text-align: start;
  }
  ::file-selector-button {
    margin-right: 10px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    font-weight: 700;
  }
</style>
