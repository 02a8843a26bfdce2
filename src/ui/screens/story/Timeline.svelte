<!--
  Steps through the pages: the whole game, then each chapter. Each has a dot, coloured if it holds a turning point.
-->
<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg?icon';
  import ChevronRight from 'lucide-static/icons/chevron-right.svg?icon';
  import { story as t } from '../../locales/story';
  import type { Chapter } from '../game/story';

  let { chapters, page = $bindable() }: { chapters: Chapter[]; page: number } = $props();

  const turns = $derived(
    chapters.map(({ passages }) => {
      const inks = passages.flatMap(({ lines }) => lines.flatMap(({ turn }) => turn ?? []));
      return inks.includes('bad') ? 'bad' : inks[0];
    }),
  );
  const turnTo = (next: number) => (page = Math.max(0, Math.min(chapters.length, next)));
</script>

<!-- The buttons are never `disabled`, which would drop the keyboard's focus at either end. -->
<div class="row">
  <button class="round" data-repeats aria-label={t.earlier} aria-disabled={page === 0} onclick={() => turnTo(page - 1)}>
    <ChevronLeft />
  </button>
  <div class="track grow">
    <div class="beads">
      {#each [undefined, ...turns] as ink, i (i)}
        <span class={{ lit: ink, now: i === page }} style:--tone={ink && `var(--${ink})`}></span>
      {/each}
    </div>
    <input
      type="range"
      min="0"
      max={chapters.length}
      aria-label={t.timeline}
      aria-valuetext={chapters[page - 1]?.title ?? t.wholeGame}
      bind:value={page}
    />
  </div>
  <button
    class="round on"
    data-repeats
    aria-label={t.later}
    aria-disabled={page === chapters.length}
    onclick={() => turnTo(page + 1)}
  >
    <ChevronRight />
  </button>
</div>

<style>
  button {
    background: var(--raised);
  }
  .on {
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  .track {
    position: relative;
    height: 44px;
    border-radius: 22px;
  }
  .track:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .beads {
    position: absolute;
    inset: 21px 10px;
    display: flex;
    justify-content: space-between;
    background: var(--line);
  }
  span {
    position: relative;
  }
  span::before {
    content: '';
    position: absolute;
    width: var(--size, 4px);
    height: var(--size, 4px);
    border-radius: 50%;
    background: var(--tone, var(--dim));
    translate: -50% calc(1px - 50%);
    transition: all 0.15s;
  }
  .lit {
    --size: 7px;
  }
  .now {
    --size: 16px;
    z-index: 1;
  }
  .now::before {
    background: var(--text);
    box-shadow: 0 0 14px 2px var(--accent);
  }
  input {
    position: absolute;
    z-index: 2;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
