<!-- The audit and the story, for a game's `End` to show. Their code is fetched apart from the game's. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const epilogue = lazy(() => import('./RoomEpilogue.svelte'));
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import type RoomEpilogue from './RoomEpilogue.svelte';

  const props: ComponentProps<typeof RoomEpilogue> = $props();
</script>

<Lazy module={epilogue} {props} placeholder={props.shows === 'verdict' ? 'none' : 'inline'} />
