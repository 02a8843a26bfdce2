<script lang="ts">
  import Package from 'lucide-static/icons/package.svg?icon';
  import { transfer as t } from '../../locales/room';
  import TransferSheet from './TransferSheet.svelte';

  let isOpen = $state(false);
</script>

<h3 class="eyebrow">{t.noNetwork}</h3>
<button class="button" onclick={() => (isOpen = true)}><Package size={18} />{t.byHand}</button>
{#if isOpen}<TransferSheet onclose={() => (isOpen = false)} />{/if}
