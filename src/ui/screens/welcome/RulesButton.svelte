<!-- The way to the rules, for the bar of a screen that has no Rules tab. -->
<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg?icon';
  import type { Terms } from '../../../room/wire/entry';
  import Pending from '../../kit/Pending.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { lobby as t } from '../../locales/room';
  import { useCatalog } from '../game/catalog';

  const { terms, players }: { terms: Terms; players: number } = $props();
  const catalog = useCatalog();
  const module = $derived(catalog.module(terms.game));
  const screens = $derived(module.value?.screens);
  let isOpen = $state(false);
</script>

<button class="row glass" onclick={() => (isOpen = true)}><BookOpen size={20} />{t.rules}</button>

{#if isOpen}
  <Sheet title={t.rules} onclose={() => (isOpen = false)}>
    {#if screens}<screens.Rules {terms} {players} />{:else}<Pending {module} />{/if}
  </Sheet>
{/if}

<style>
  button {
    --row-gap: 6px;
    flex: none;
    height: 44px;
    padding-inline: 12px 14px;
    border-radius: 22px;
    font-weight: 700;
  }
</style>
