<!-- Where each part of a stage goes: a headline beside the title, the people under it, and a rail down the side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fit from './Fit.svelte';

  interface Props {
    headline?: string;
    detail?: string;
    /** Makes the headline the largest thing on the screen. */
    isGrand?: boolean;
    /** Goes after the headline. */
    status?: Snippet;
    children?: Snippet;
    rail: Snippet;
  }
  const { headline, detail, isGrand = false, status, children, rail }: Props = $props();
</script>

<div class={['heading', { isGrand }]}>
  <div class="words">
    {#if headline}<Fit class="headline"><h2>{headline}</h2></Fit>{/if}
    {#if detail}<Fit class="detail"><p>{detail}</p></Fit>{/if}
  </div>
  {@render status?.()}
</div>
<div class="people">{@render children?.()}</div>
<div class="rail">{@render rail()}</div>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    grid-area: heading;
    gap: 6px 16px;
    align-items: center;
    padding-bottom: 8px;
  }
  .words {
    display: grid;
    flex: 1 1 240px;
  }
  .words > :global(.headline) {
    font-size: 24px;
  }
  .words > :global(.detail) {
    font-size: 18px;
    font-weight: 700;
    line-height: 1.1;
  }
  h2 {
    font-size: 1em;
    line-height: 1.2;
  }
  .isGrand h2 {
    color: var(--accent);
  }
  :global(.scaled) .words > :global(.headline) {
    max-height: 39px;
    font-size: 32px;
  }
  :global(.scaled) .words > :global(.detail) {
    max-height: 36px;
    font-size: 22px;
  }
  :global(.scaled) .isGrand .words > :global(.headline) {
    max-height: 65px;
    font-size: 54px;
  }
  .people,
  :global(.scaled) .rail {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }
  .people {
    grid-area: people;
    order: var(--after-people);
  }
  .rail {
    display: contents;
    grid-area: rail;
  }
</style>
