<!-- One of a few options, side by side. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: { value: T; label: string; lang?: string }[];
    chosen: T | null;
    onchoose: (value: T) => unknown;
  }
  const { label, options, chosen, onchoose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button lang={option.lang} aria-pressed={option.value === chosen} onclick={() => onchoose(option.value)}>
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    border-radius: 15px;
    background: var(--night);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  button {
    flex: 1 1 min-content;
    min-width: 44px;
    min-height: 48px;
    padding: 4px;
    /* The gap around the chosen one is part of its button, so that it takes taps. */
    border: 3px solid transparent;
    border-radius: 15px;
    color: var(--dim);
    font-weight: 700;
    line-height: 1.15;
    text-overflow: ellipsis;
    overflow: hidden;
    overflow-wrap: normal;
  }
  [aria-pressed='true'] {
    background: var(--line) padding-box;
    color: var(--text);
  }
</style>
