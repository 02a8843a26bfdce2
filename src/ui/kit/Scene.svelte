<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  interface Props {
    picture: string;
    height: string;
    /** The buttons along the top. */
    bar?: Snippet;
    children: Snippet;
  }
  const { picture, height, bar, children }: Props = $props();
  /** A new picture fades in over this one. */
  let beneath = $state(untrack(() => picture));
</script>

<header style:min-height={height}>
  {#each new Set([beneath, picture]) as src (src)}
    <img {src} alt="" onanimationend={() => (beneath = src)} />
  {/each}
  <div class="column">
    <div class="bar row">{@render bar?.()}</div>
    <div class="words">{@render children()}</div>
  </div>
</header>

<style>
  header {
    position: relative;
    display: grid;
    flex: none;
    padding-top: env(safe-area-inset-top);
    isolation: isolate;
  }
  img,
  header::after {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  img {
    object-fit: cover;
    object-position: 62% 78%;
  }
  img + img {
    animation: fade 1.4s;
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    img:has(+ img) {
      display: none;
    }
  }
  header::after {
    content: '';
    background: linear-gradient(transparent 72%, var(--night));
  }
  .column {
    display: grid;
    align-content: space-between;
    padding-block: 8px 10px;
  }
  .bar {
    --row-gap: 8px;
  }
  .words {
    text-shadow: 0 1px 12px var(--night);
  }
  /* Where a game's frame is short, the title moves up between the buttons. */
  @container frame (max-height: 440px) {
    .column {
      align-items: center;
      padding-block: 4px;
    }
    .bar,
    .words {
      grid-area: 1 / 1;
    }
    .words {
      margin-inline: 52px 104px;
      white-space: nowrap;
      pointer-events: none;
    }
  }
</style>
