<!-- The host's own relays and STUN and TURN servers. -->
<script lang="ts">
  import { connection as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Quote from './Quote.svelte';
  import { nameOf } from './route';
  import { serverChangeOf, type Field } from './server-change.svelte';

  const change = serverChangeOf(useRoom());
  const id = $props.id();
  let isOpen = $state(change.stage === 'trying' || change.faults.length > 0);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void change.save();
  }

  /** The outcome comes seconds after the tap, and may be below the screen's edge. */
  const reveal = (element: Element) => element.scrollIntoView({ block: 'nearest' });
</script>

{#snippet field(name: Field, label: string, placeholder: string)}
  {const draft = $derived(change.draft(name))}
  {const mistake = $derived(change.mistakes[name])}
  <label for="{id}-{name}">{label}</label>
  <textarea
    id="{id}-{name}"
    class="field"
    rows={Math.max(2, draft.text.split('\n').length)}
    autocapitalize="off"
    spellcheck="false"
    {placeholder}
    aria-invalid={mistake !== undefined || (name === 'relays' && change.faults.length > 0)}
    bind:value={() => draft.text, (text) => (draft.text = text)}></textarea>
  {#if mistake}
    <p class="bad small" role="alert">{t.mistake(mistake.line, t.problem[mistake.problem])}</p>
  {/if}
{/snippet}

<details bind:open={isOpen}>
  <summary>{t.servers}</summary>
  <form class="stack" {onsubmit} oninput={() => change.edited()}>
    <p class="dim small">{t.serversHint}</p>
    {@render field('relays', t.relayField, 'wss://relay.example.org')}
    {@render field('ice', t.iceField, 'stun:example.org:3478\nturn:example.org:3478 name password')}
    <p class="dim small">{t.iceHint}</p>
    <button class="button" aria-disabled={change.stage === 'trying'}>
      {change.stage === 'trying' ? t.trying : t.save}
    </button>
    {#if change.stage === 'saved'}<p class="good small" role="status" {@attach reveal}>
        {change.isPending ? t.asked : t.saved}
      </p>{/if}
    {#if change.faults.length > 0}
      <div class="stack small" role="alert" {@attach reveal}>
        <strong class="bad">{t.notSaved}</strong>
        {#each change.faults as { url, fault } (url)}
          <div>
            <strong><bdi>{nameOf(url)}</bdi></strong>
            {#if fault.problem === 'refusing'}
              <p>{t.trouble[fault.refusal.cause]}</p>
              <Quote words={fault.refusal.words} />
            {:else}
              <p>{fault.problem === 'withholding' ? t.trouble.withholding : t.fault[fault.problem]}</p>
            {/if}
          </div>
        {/each}
      </div>
    {/if}
  </form>
</details>

<style>
  summary {
    padding-block: 13px;
    color: var(--accent);
    cursor: pointer;
  }
  form {
    --gap: 8px;
  }
  /* A message may quote a long address. */
  p {
    overflow-wrap: anywhere;
  }
  textarea {
    padding-block: 10px;
    resize: vertical;
  }
  [aria-disabled='true'] {
    color: var(--dim);
    cursor: progress;
  }
  [role] {
    scroll-margin-block: 16px;
  }
</style>
