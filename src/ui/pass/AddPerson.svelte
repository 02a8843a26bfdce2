<script lang="ts">
  import { useRoom } from '../room/open-room.svelte';
  import { t } from './words';

  const room = useRoom();
  let name = $state('');

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const typed = name;
    name = '';
    if (!(await room.host.lodge([typed], false))) name ||= typed;
  }
</script>

<p class="dim small">{t.lobbyHint}</p>
<form class="row" onsubmit={add}>
  <input
    class="field"
    aria-label={t.name}
    placeholder={t.name}
    autocomplete="off"
    autocapitalize="words"
    enterkeyhint="next"
    dir="auto"
    bind:value={name}
  />
  <button class="button">{t.add}</button>
</form>

<style>
  button {
    flex: none;
  }
</style>
