<!-- While one of these is on the page, the app is waiting. One loading screen then lasts from one wait to the next. -->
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
