<!-- A line of a history that nobody else has. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock-keyhole';
  import { t } from './words';

  const { text }: { text: string } = $props();
</script>

<p class="small good"><Lock size={15} role="img" aria-label={t.onlyForYou} aria-hidden="false" />{text}</p>

<style>
  p {
    display: flex;
    gap: 8px;
  }
  p :global(svg) {
    margin-top: 2px;
  }
</style>
