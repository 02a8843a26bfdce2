<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    on: boolean;
    /** Without it, the switch only shows its state. */
    onflip?: ((on: boolean) => unknown) | undefined;
  }
  const { label, hint, on, onflip }: Props = $props();
</script>

<button class="row" role="switch" aria-checked={on} disabled={!onflip} onclick={() => onflip?.(!on)}>
  <span class="grow">
    {label}
    {#if hint}<span class="dim small hint">{hint}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    width: 100%;
    min-height: 44px;
    text-align: start;
  }
  .hint {
    display: block;
  }
  .track {
    flex: none;
    width: 48px;
    padding: 3px;
    border-radius: 15px;
    background: var(--night);
    box-shadow: inset 0 0 0 1px var(--line);
    transition: background-color 0.2s;
  }
  .track::before {
    content: '';
    display: block;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--dim);
    transition: transform 0.2s;
  }
  [aria-checked='true'] .track {
    background: var(--accent);
    box-shadow: none;
  }
  [aria-checked='true'] .track::before {
    background: var(--on-accent);
    transform: translateX(20px);
  }
  :disabled .track {
    opacity: 0.5;
  }
</style>
