<!-- Marks a wait. The app shows one loading screen while any of these is mounted, so waits in a row don't flicker. -->
<script lang="ts" module>
  let waits = $state(0);
  export const isLoading = () => waits > 0;
</script>

<script lang="ts">
  import { untrack } from 'svelte';

  $effect.pre(() => {
    untrack(() => waits++);
    // A teardown sees state as it was before the update, and so would miss a wait that has just begun.
    return () => queueMicrotask(() => waits--);
  });
</script>
