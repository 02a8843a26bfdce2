<script lang="ts">
  import Package from 'lucide-static/icons/package.svg?icon';
  import CourierSheet from './CourierSheet.svelte';
  import { t } from './words';

  let isOpen = $state(false);
</script>

<h3 class="eyebrow">{t.noNetwork}</h3>
<button class="button" onclick={() => (isOpen = true)}><Package size={18} />{t.byHand}</button>
{#if isOpen}<CourierSheet onclose={() => (isOpen = false)} />{/if}
