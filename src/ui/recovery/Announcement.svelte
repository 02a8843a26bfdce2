<!-- A banner that stays until it is read, also across reloads. `id` names what it announces. -->
<script lang="ts">
  import { recall, remember } from '../app/preferences';
  import Banner from '../kit/Banner.svelte';
  import { t } from './words';

  const { id, title, text }: { id: string; title: string; text?: string } = $props();
  let isRead = $derived(recall(`read:${id}`) !== null);

  function markRead() {
    remember(`read:${id}`, '');
    isRead = true;
  }
</script>

{#if !isRead}
  <Banner calm {title} {text}><button class="button quiet" onclick={markRead}>{t.understood}</button></Banner>
{/if}
