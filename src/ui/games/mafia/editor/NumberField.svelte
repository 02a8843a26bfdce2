<script lang="ts">
  import Stepper from '../../../kit/Stepper.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onset: (value: number) => unknown;
  }
  const { label, value, min, max, onset }: Props = $props();
</script>

<div class="row">
  <p class="grow">{label} <span class="dim small">{min}–{max}</span></p>
  <Stepper
    {label}
    shown={value}
    canLower={value > min}
    canRaise={value < max}
    onstep={(by) => onset(Math.min(max, Math.max(min, value + by)))}
  />
</div>

<style>
  span {
    white-space: nowrap;
  }
</style>
