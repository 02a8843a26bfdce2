<!-- The map of one chapter, with its key. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import { story as t } from '../../locales/story';
  import SvgDrawing from './SvgDrawing.svelte';
  import { DASHES, drawMap, waysIn } from './map';
  import type { Chapter, Story } from '../game/story';

  interface Props {
    story: Story;
    chapter: Chapter;
    page: number;
    chosen: Seat | null;
    onpick: (seat: Seat) => void;
  }
  const { story, chapter, page, chosen, onpick }: Props = $props();

  const drawing = $derived(drawMap(story, page, chosen));
</script>

<figure class="card">
  {#key page}<SvgDrawing {drawing} label={t.map(chapter.title)} {onpick} />{/key}
  <figcaption class="dim">
    {#each waysIn(chapter) as way (way)}
      <span>
        <svg width="24" height="8" aria-hidden="true"><path d="M2 4h20" stroke-dasharray={DASHES[way]?.join()} /></svg>
        {chapter.legend[way]}
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    gap: 4px;
    padding: 8px 4px 10px;
    background: radial-gradient(closest-side, var(--raised), var(--surface));
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    justify-content: center;
    font-size: 0.78rem;
  }
  path {
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
