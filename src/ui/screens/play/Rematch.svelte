<script lang="ts">
  import { play as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const room = useRoom();
</script>

{#if room.view.isHost}
  <div class="row">
    <button class="button grow" onclick={() => room.host.again(room.view.round, false)}>{t.toLobby}</button>
    <button class="button primary grow" onclick={() => room.host.again(room.view.round, true)}>{t.again}</button>
  </div>
{:else}
  <p class="dim small centered">{t.hostDecides}</p>
{/if}

<style>
  .row {
    align-items: stretch;
  }
  .button {
    padding-inline: 8px;
  }
</style>
