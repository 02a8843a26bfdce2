<!-- Adds a person who plays on this phone. -->
<script lang="ts">
  import { draftOf } from '../../app/draft';
  import { onePhone as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const { label }: { label: string } = $props();
  const room = useRoom();
  const name = draftOf(room.id, 'person');

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const typed = name.text;
    name.clear();
    if (!(await room.host.lodge([typed], false))) name.text ||= typed;
  }
</script>

<form class="row" onsubmit={add}>
  <input
    class="field"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="words"
    enterkeyhint="next"
    dir="auto"
    bind:value={() => name.text, (text) => (name.text = text)}
  />
  <button class="button">{t.add}</button>
</form>

<style>
  button {
    flex: none;
  }
</style>
