<script lang="ts">
  import Send from 'lucide-static/icons/send-horizontal.svg?icon';
  import { draftOf } from '../../app/draft';
  import { room as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  interface Props {
    label: string;
    maxLength: number;
    /** Why nothing can be sent now. What has been typed is kept for when it can. */
    closed?: string | null;
    /** Names the draft. Composers of one name share it. */
    name: string;
    /** Resolves to false if the line wasn't sent, which puts it back in the field. */
    onsend: (text: string) => Promise<boolean>;
  }
  const { label, maxLength, closed = null, name, onsend }: Props = $props();
  const room = useRoom();
  const draft = $derived(draftOf(room.id, name));

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const sent = draft;
    const { text } = sent;
    if (!text.trim() || text.length > maxLength) return;
    sent.clear();
    if (!(await onsend(text))) sent.text = text + sent.text;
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
      bind:value={() => draft.text, (text) => (draft.text = text)}
    />
    <button class="round" aria-label={t.send} disabled={draft.text.length > maxLength}><Send size={20} /></button>
  </form>
  {#if draft.text.length > maxLength}<p class="bad small" role="alert">
      {t.tooLong(draft.text.length - maxLength)}
    </p>{/if}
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
