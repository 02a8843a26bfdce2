<!-- The audit and the story, for a game's `End` to show. Their code is fetched apart from the game's. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const epilogue = lazy(() => import('./RoomEpilogue.svelte'));
</script>

<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';

  /** Of an abandoned game, the room keeps only the evidence. */
  const { play }: { play: PlayView | Pick<PlayView, 'id' | 'evidence'> } = $props();
</script>

<Lazy module={epilogue} props={{ play }} />
