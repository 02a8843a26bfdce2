<script lang="ts">
  import { saveFile } from '../../kit/save-file';
  import Sheet from '../../kit/Sheet.svelte';
  import { recovery as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const MIN_PASSPHRASE = 8;

  const { onclose }: { onclose: () => void } = $props();
  const room = useRoom();
  let passphrase = $state('');
  let step = $state<'working' | 'saved' | 'notSaved' | null>(null);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    step = 'working';
    try {
      const code = await room.backup(passphrase);
      const name = `nightwood-backup-${new Date().toISOString().slice(0, 10)}.txt`;
      step = (await saveFile(name, code)) ? 'saved' : null;
    } catch {
      step = 'notSaved';
    }
  }
</script>

<Sheet title={t.backup} {onclose}>
  <p class="dim">{t.backupHint}</p>
  <form class="stack" onsubmit={save}>
    <!-- Not a password field, since a typo would be found only when the backup is needed. -->
    <input
      class="field"
      aria-label={t.passphrase}
      placeholder={t.passphrase}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:value={passphrase}
    />
    <p class="dim small">{t.passphraseHint(MIN_PASSPHRASE)}</p>
    <button class="button primary" disabled={step === 'working' || passphrase.trim().length < MIN_PASSPHRASE}>
      {t.saveBackup}
    </button>
    <p class={['centered', { good: step === 'saved', bad: step === 'notSaved' }]} role="status">
      {step ? t[step] : ''}
    </p>
  </form>
</Sheet>
