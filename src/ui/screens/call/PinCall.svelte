<!-- The organiser's button for pinning a link to a voice call. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const sheet = lazy(() => import('./CallSheet.svelte'));
</script>

<script lang="ts">
  import Phone from 'lucide-static/icons/phone.svg?icon';
  import Lazy from '../../kit/Lazy.svelte';
  import { call as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const room = useRoom();
  let isOpen = $state(false);
</script>

<button class="button quiet small" onclick={() => (isOpen = true)}>
  <Phone size={18} />{room.view.call ? t.change : t.pin}
</button>
{#if isOpen}<Lazy module={sheet} props={{ onclose: () => (isOpen = false) }} />{/if}
