<script lang="ts">
  import Send from 'lucide-static/icons/send-horizontal.svg?icon';
  import { t } from './words';

  interface Props {
    label: string;
    most: number;
    /** Why nothing can be sent now. What has been typed is kept for when it can. */
    closed?: string | null;
    draft?: string;
    /** Tells whether the line was taken. */
    onsend: (text: string) => Promise<boolean>;
  }
  let { label, most, closed = null, draft = $bindable(''), onsend }: Props = $props();

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const text = draft;
    if (!text.trim() || text.length > most) return;
    draft = '';
    if (!(await onsend(text))) draft = text + draft;
  }
</script>

{#if closed}
  <p class="closed dim small centered">{closed}</p>
{:else}
  <form class="row" onsubmit={send}>
    <input
      class="field"
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={draft}
    />
    <button class="round" aria-label={t.send} disabled={draft.length > most}><Send size={20} /></button>
  </form>
  {#if draft.length > most}<p class="bad small" role="alert">{t.tooLong(draft.length - most)}</p>{/if}
{/if}

<style>
  form {
    --row-gap: 6px;
  }
  .field {
    border-radius: 24px;
  }
  button {
    background: var(--raised);
    color: var(--accent);
  }
  button:disabled {
    color: var(--line);
  }
  .closed {
    padding: 12px;
  }
</style>
