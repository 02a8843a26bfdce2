<!-- Controls that are folded away under a heading and a line that sums them up. -->
<script lang="ts">
  import ChevronDown from 'lucide-static/icons/chevron-down.svg?icon';
  import type { Snippet } from 'svelte';

  interface Props {
    heading: Snippet;
    gist: string;
    /** Whether any of them is off its default. */
    isSet: boolean;
    children: Snippet;
  }
  const { heading, gist, isSet, children }: Props = $props();
</script>

<details>
  <summary class="row">
    <div class="grow">
      {@render heading()}
      <p class={['small', isSet ? 'set' : 'dim']}>{gist}</p>
    </div>
    <ChevronDown size={20} />
  </summary>
  <div class="stack controls">{@render children()}</div>
</details>

<style>
  summary {
    min-height: 44px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary :global(svg) {
    transform: rotate(180deg);
  }
  /* The line would grow as the controls are set, and move them under the finger. */
  [open] > summary p {
    display: none;
  }
  .set {
    color: var(--accent);
  }
  .controls {
    margin-top: 12px;
  }
</style>
