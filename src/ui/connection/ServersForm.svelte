<!-- The host's own relays and STUN and TURN servers. -->
<script lang="ts">
  import { draftOf } from '../app/draft';
  import { useRoom } from '../room/open-room.svelte';
  import { readIceServers, readRelays, writeIceServers, type Mistake } from './servers';
  import { t } from './words';

  const room = useRoom();
  const id = $props.id();
  const texts = $derived({
    relays: draftOf(room.id, 'relays', room.network.relays.join('\n')),
    ice: draftOf(room.id, 'ice', writeIceServers(room.network.iceServers)),
  });
  let mistakes = $state<Partial<Record<keyof typeof texts, Mistake>>>({});
  let isSaved = $state(false);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const relays = readRelays(texts.relays.text, location.protocol === 'https:');
    const iceServers = readIceServers(texts.ice.text);
    mistakes = { ...('problem' in relays && { relays }), ...('problem' in iceServers && { ice: iceServers }) };
    if ('problem' in relays || 'problem' in iceServers) return;
    isSaved = await room.host.setNetwork({ mailbox: room.network.mailbox, relays, iceServers });
    if (isSaved) for (const draft of Object.values(texts)) draft.clear();
  }
</script>

{#snippet field(name: keyof typeof texts, label: string, placeholder: string)}
  <label for="{id}-{name}">{label}</label>
  <textarea
    id="{id}-{name}"
    class="field"
    rows={Math.max(2, texts[name].text.split('\n').length)}
    autocapitalize="off"
    spellcheck="false"
    {placeholder}
    aria-invalid={name in mistakes}
    bind:value={() => texts[name].text, (text) => (texts[name].text = text)}></textarea>
  {#if mistakes[name]}
    <p class="bad small" role="alert">{t.mistake(mistakes[name].line, t.problem[mistakes[name].problem])}</p>
  {/if}
{/snippet}

<details>
  <summary>{t.servers}</summary>
  <form class="stack" onsubmit={save} oninput={() => (isSaved = false)}>
    <p class="dim small">{t.serversHint}</p>
    {@render field('relays', t.relayField, 'wss://relay.example.org')}
    {@render field('ice', t.iceField, 'stun:example.org:3478\nturn:example.org:3478 name password')}
    <p class="dim small">{t.iceHint}</p>
    <button class="button">{t.save}</button>
    {#if isSaved}<p class="good small" role="status">{t.saved}</p>{/if}
  </form>
</details>

<style>
  summary {
    padding-block: 10px;
    color: var(--accent);
    cursor: pointer;
  }
  form {
    --gap: 8px;
    overflow-wrap: anywhere;
  }
  textarea {
    padding-block: 10px;
    resize: vertical;
  }
</style>
