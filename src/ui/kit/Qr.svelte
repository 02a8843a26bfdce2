<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  // Encoding is slow, and a prop counts as changed whenever anything that it was made from has, as at each update of a room.
  const settledText = $derived(text);
  const { size, data } = $derived(encode(settledText, { border: 4 }));
  const modules = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<svg class="arrive" viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={modules} />
</svg>

<style>
  svg {
    width: min(100%, 320px);
    margin-inline: auto;
    border-radius: 14px;
    background: #fff9e8;
    fill: #0b1512;
  }
</style>
