<!-- Options under a caption, in as many rows as they need. -->
<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    options: readonly T[];
    nameOf: (option: T) => string;
    chosen: readonly (T | undefined)[];
    isAllowed?: (option: T) => boolean;
    onchoose: (option: T) => unknown;
  }
  const { label, options, nameOf, chosen, isAllowed = () => true, onchoose }: Props = $props();
</script>

<div class="stack" role="group" aria-label={label}>
  <p class="eyebrow">{label}</p>
  <div class="ways">
    {#each options as option (option)}
      {const isChosen = $derived(chosen.includes(option))}
      <button
        class="button"
        aria-pressed={isChosen}
        disabled={!isChosen && !isAllowed(option)}
        onclick={() => onchoose(option)}
      >
        {nameOf(option)}
      </button>
    {/each}
  </div>
</div>

<style>
  div {
    --gap: 6px;
    gap: 6px;
  }
  .button {
    min-height: 44px;
    background: var(--night);
  }
  .button:disabled {
    border-color: transparent;
    opacity: 0.55;
  }
  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, var(--night));
    color: var(--accent);
  }
</style>
