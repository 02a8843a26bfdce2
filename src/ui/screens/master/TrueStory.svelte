<!-- What really happened in each closed phase, the latest first. -->
<script lang="ts">
  import ChevronDown from 'lucide-static/icons/chevron-down.svg?icon';
  import { SvelteMap } from 'svelte/reactivity';
  import type { Seat } from '../../../engine/core';
  import type { Replay } from '../../../room/audit/types';
  import { master as t } from '../../locales/master';
  import type { Teller } from '../game/story';
  import MapCard from '../story/MapCard.svelte';
  import { filterLines, isAbout } from '../story/passages';
  import Passages from '../story/Passages.svelte';

  const props: { tell: Teller; replay: Replay } = $props();
  // The overview changes with every move. Through these, only a closed phase has the story told again.
  const { tell, replay } = $derived(props);
  const story = $derived(tell(replay));
  const latestFirst = $derived(story.chapters.map((chapter, i) => ({ chapter, page: i + 1 })).reverse());

  /** The pages that were opened or closed by hand. Of the others, only the latest is open. */
  const toggled = new SvelteMap<number, boolean>();
  let chosen = $state<Seat | null>(null);
  const onpick = (seat: Seat) => (chosen = chosen === seat ? null : seat);

  function toggle(page: number, isOpen: boolean) {
    toggled.set(page, isOpen);
    chosen = null;
  }
</script>

{#each latestFirst as { chapter, page } (page)}
  {const isOpen = $derived(toggled.get(page) ?? page === latestFirst.length)}
  <article class="stack" aria-label={chapter.title}>
    <h2>
      <button class="row" aria-expanded={isOpen} onclick={() => toggle(page, !isOpen)}>
        <span class="grow">{chapter.title}</span><ChevronDown size={20} />
      </button>
    </h2>
    {#if isOpen}
      {const hasMap = $derived(chapter.arrows.length > 0 || chapter.meddler !== undefined)}
      {const passages = $derived(filterLines(chapter.passages, isAbout(story, hasMap ? chosen : null)))}
      {#if hasMap}<MapCard {story} {chapter} {page} {chosen} {onpick} />{/if}
      <Passages {passages} cast={story.cast} />
      {#if passages.length === 0}<p class="dim centered">{t.nothingHappened}</p>{/if}
    {/if}
  </article>
{:else}
  <p class="dim centered">{t.noStory}</p>
{/each}

<style>
  button {
    width: 100%;
    min-height: 44px;
    border-bottom: 1px solid var(--raised);
    text-align: start;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 180deg;
  }
</style>
