<!-- A season's BBCode, a forum post at a time. -->
<script lang="ts" module>
  import { POST_LIMITS } from './forum-parts';

  /** Posting takes many trips to another tab, so the place outlives the sheet. */
  let place = $state<{ id: string; limit: number; at: number }>({ id: '', limit: POST_LIMITS[0], at: 0 });
</script>

<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg?icon';
  import Choices from '../../kit/Choices.svelte';
  import SendText from '../../kit/SendText.svelte';
  import { locale } from '../../locales/format';
  import { exported, exporting as t } from '../../locales/story';
  import type { BbSection } from './bbcode';
  import { forumParts, type ForumPart } from './forum-parts';

  const { id, sections }: { id: string; sections: BbSection[] } = $props();
  const limit = $derived(place.limit);
  const parts = $derived(forumParts(sections, limit, exported.continued));
  const at = $derived(place.id === id ? Math.min(place.at, parts.length - 1) : 0);
  const goTo = (at: number) => (place = { id, limit, at });

  const spanOf = ({ titles }: ForumPart) => (titles.length > 1 ? `${titles[0]} – ${titles.at(-1)}` : titles[0]);
</script>

<div class="stack limit">
  <p class="eyebrow" aria-hidden="true">{t.limit}</p>
  <Choices
    label={t.limit}
    options={POST_LIMITS.map((value) => ({ value, label: value.toLocaleString(locale()) }))}
    chosen={limit}
    onchoose={(chosen) => chosen === limit || (place = { id, limit: chosen, at: 0 })}
  />
</div>
{#if parts.length > 1}
  <div class="row">
    <select class="field grow clip" aria-label={t.part} bind:value={() => at, goTo}>
      {#each parts as part, i (i)}<option value={i}>{t.partOf(i + 1, parts.length)} · {spanOf(part)}</option>{/each}
    </select>
    <button class="button" aria-label={t.nextPart} disabled={at === parts.length - 1} onclick={() => goTo(at + 1)}>
      <ChevronRight size={18} />
    </button>
  </div>
{/if}
<SendText label={t.partText} text={parts[at]?.text ?? ''} rows={3} />

<style>
  .limit {
    --gap: 6px;
  }
  .button {
    padding-inline: 14px;
  }
</style>
