<script lang="ts">
  import { useRoom } from '../room/open-room.svelte';
  import { t } from '../room/words';

  const room = useRoom();
  const relaysUp = $derived(room.connection.relays.filter(({ state }) => state === 'up').length);
</script>

<h3 class="eyebrow">{t.connection}</h3>
<p class="dim small" data-peers={room.connection.peers}>
  {t.peers(room.connection.peers)}
  {t.relays(relaysUp, room.connection.relays.length)}
</p>
