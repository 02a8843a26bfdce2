<!-- Says who the game master is, where there is one, and what they can see. -->
<script lang="ts">
  import Banner from '../../kit/Banner.svelte';
  import { isolated } from '../../locales/format';
  import { lobby as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { masterOf } from './characters';

  const room = useRoom();
  const master = $derived(masterOf(room.view));
</script>

{#if master}
  <Banner calm title={master.isMe ? t.youAreMaster : t.isMaster(isolated(master.name))} text={t.masterSees} />
{/if}
