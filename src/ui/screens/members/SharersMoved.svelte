<!-- Tells a new host that the friends who shared the last host's phone are now on theirs. -->
<script lang="ts">
  import Announcement from '../../kit/Announcement.svelte';
  import { sharing as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { namesOfSharers } from '../../room/people';

  const room = useRoom();
  const { isHost, hosting } = $derived(room.view);
  const names = $derived(namesOfSharers(room.view));
</script>

{#if isHost && hosting.pin && names}
  <Announcement id="{room.id}/sharers/{hosting.pin}" title={t.moved(names)} text={t.movedHint} />
{/if}
