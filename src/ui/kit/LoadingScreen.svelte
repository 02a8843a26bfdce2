<!-- Shown once a wait is long enough to notice. A shorter one would only flash, and drawing it would prolong it. -->
<script lang="ts">
  import { common } from '../locales/home';
  import Halt from './Halt.svelte';

  const NOTICEABLE_MS = 300;
  let isLong = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (isLong = true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isLong}<Halt busy title={common.loading} />{/if}
