<script lang="ts">
  import { RoomError, type RoomProblem } from '../../../room/device/device';
  import { callLinkIn } from '../../../room/host/call';
  import { draftOf } from '../../app/draft';
  import Sheet from '../../kit/Sheet.svelte';
  import { call as t, room as roomWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = useRoom();
  const id = $props.id();
  const draft = $derived(draftOf(room.id, 'call', room.view.call ?? ''));
  let problem = $state<RoomProblem | null>(null);

  async function pin(link: string | null) {
    if (!(await room.host.pinCall(link))) return;
    draft.clear();
    onclose();
  }

  function submit(event: Event) {
    event.preventDefault();
    try {
      void pin(callLinkIn(draft.text));
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      problem = error.problem;
    }
  }
</script>

<Sheet title={t.title} {onclose}>
  <p class="dim">{t.hint}</p>
  <form class="stack" onsubmit={submit}>
    <!-- A one-line field may join an invitation's lines into one word. -->
    <textarea
      class="field"
      rows="3"
      aria-label={t.field}
      aria-invalid={problem !== null}
      aria-describedby={problem && id}
      placeholder="https://…"
      inputmode="url"
      enterkeyhint="done"
      autocapitalize="off"
      spellcheck="false"
      bind:value={() => draft.text, (text) => (draft.text = text)}
      oninput={() => (problem = null)}
      onkeydown={(event) => event.key === 'Enter' && submit(event)}></textarea>
    {#if problem}<p {id} class="bad small" role="alert">{roomWords.refusal[problem]}</p>{/if}
    <button class="button primary">{t.save}</button>
  </form>
  {#if room.view.call}<button class="button quiet danger" onclick={() => pin(null)}>{t.unpin}</button>{/if}
</Sheet>

<style>
  textarea {
    padding-block: 10px;
    overflow-wrap: anywhere;
    resize: none;
  }
</style>
