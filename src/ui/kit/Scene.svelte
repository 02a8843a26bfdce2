<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  interface Props {
    picture: string;
    height: string;
    /** Makes it one row, with the words between the buttons. On a phone, buttons of the class `spare` are left out. */
    isSlim?: boolean;
    /** The buttons along the top. */
    bar?: Snippet;
    children: Snippet;
  }
  const { picture, height, isSlim = false, bar, children }: Props = $props();
  /** A new picture fades in over this one. */
  let beneath = $state(untrack(() => picture));
</script>

<header class={{ isSlim }} style:min-height={isSlim ? undefined : height}>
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
  .isSlim::after {
    background: linear-gradient(color-mix(in srgb, var(--night) 60%, transparent) 60%, var(--night));
  }
  .isSlim .column {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-block: 4px;
  }
  .isSlim .bar {
    display: contents;
  }
  .isSlim .bar > :global(:not(:first-child)) {
    order: 1;
  }
  .isSlim .bar > :global(.grow) {
    flex-grow: 0;
  }
  .isSlim .words {
    flex: 1;
    margin-right: 4px;
  }
  @media (max-width: 520px) {
    .isSlim .bar > :global(:is(.spare, .grow)) {
      display: none;
    }
  }
</style>
