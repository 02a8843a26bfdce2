<script lang="ts">
  import { lobby as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Channel from './Channel.svelte';
  import { Reading } from './reading.svelte';
  import { castOfRoom } from './sections';

  const room = useRoom();
  // Its draft and its read mark are the game's chat's too, since the talk after a game goes on in the next lobby.
  const talk = new Reading(() => ({
    room: room.id,
    name: 'chat',
    scope: 'lobby',
    sections: [{ lines: room.view.chat, cast: castOfRoom(room.view) }],
  }));
  const send = (text: string, reply?: string) => room.player.chat(text, reply);
</script>

<section class="card">
  <Channel
    {talk}
    label={t.chat}
    empty={t.noChat}
    searchable
    writing={room.view.standing === 'knocking' ? undefined : { name: 'chat', label: t.say, send }}
  >
    {#snippet header()}<h2>{t.chat}</h2>{/snippet}
  </Channel>
</section>

<style>
  section {
    --log-limit: max(260px, 45dvh);
  }
</style>
