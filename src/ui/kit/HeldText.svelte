<!--
  Text in a `Hold` that may be longer than its place in a flex column. The one free finger is on the button, so `Hold`
  scrolls it as that finger slides, and a line at its foot says so.
-->
<script lang="ts">
  import ChevronsUp from 'lucide-static/icons/chevrons-up.svg?icon';
  import type { Snippet } from 'svelte';
  import { play as t } from '../locales/room';

  const { children }: { children: Snippet } = $props();
  let shown = $state(0);
  let whole = $state(0);
  let scrolled = $state(0);
</script>

<div class="frame">
  <div
    class="window"
    data-held-text
    bind:clientHeight={shown}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
  >
    <div bind:clientHeight={whole}>{@render children()}</div>
  </div>
  {#if whole - shown - scrolled > 2}
    <p class="row" aria-hidden="true">
      <span class="by-finger row"><ChevronsUp size={16} />{t.slideForMore}</span><span class="by-key">
        {t.arrowForMore}
      </span>
    </p>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .window {
    overflow: hidden;
  }
  p {
    --row-gap: 4px;
    position: absolute;
    inset: auto 0 -1px;
    justify-content: center;
    padding: 22px 0 6px;
    background: linear-gradient(transparent, var(--surface) 20px);
    color: var(--accent);
    font-size: 0.8rem;
    font-weight: 800;
  }
  .by-finger,
  :global([data-input='pointer']) .by-key {
    display: none;
  }
  :global([data-input='pointer']) .by-finger {
    display: flex;
  }
</style>
