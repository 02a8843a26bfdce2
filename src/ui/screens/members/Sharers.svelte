<!-- The organiser's way to the friends who play on this phone. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const sheet = lazy(() => import('./SharersSheet.svelte'));
</script>

<script lang="ts">
  import UserPlus from 'lucide-static/icons/user-round-plus.svg?icon';
  import Lazy from '../../kit/Lazy.svelte';
  import { sharing as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { sharersOf } from '../../room/people';

  /** In the lobby it is quiet, and always offers to add someone. */
  const { isQuiet = false }: { isQuiet?: boolean } = $props();
  const room = useRoom();
  let isOpen = $state(false);
</script>

{#if room.view.isOrganiser}
  <button class={['button', { 'quiet small': isQuiet }]} onclick={() => (isOpen = true)}>
    <UserPlus size={18} />{isQuiet || sharersOf(room.view).length === 0 ? t.add : t.heading}
  </button>
  {#if isOpen}<Lazy module={sheet} props={{ onclose: () => (isOpen = false) }} />{/if}
{/if}
