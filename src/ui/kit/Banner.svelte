<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg?icon';
  import Info from 'lucide-static/icons/info.svg?icon';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text?: string | undefined;
    /** A text with markup. */
    body?: Snippet;
    /** For information, as opposed to a warning. */
    calm?: boolean;
    children?: Snippet;
  }
  const { title, text, body, calm = false, children }: Props = $props();
</script>

<div class={['banner small', { calm }]} role={calm ? 'status' : 'alert'}>
  {#if calm}<Info size={20} />{:else}<TriangleAlert size={20} />{/if}
  <div>
    <strong class="whole">{title}</strong>
    {#if text}<p>{text}</p>{/if}
    {#if body}<p>{@render body()}</p>{/if}
    {#if children}<div class="actions">{@render children()}</div>{/if}
  </div>
</div>

<style>
  .banner {
    --tone: var(--bad);
    display: flex;
    gap: 10px;
    padding: 10px 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 45%, transparent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--tone) 11%, var(--night));
    color: var(--tone);
    text-align: start;
  }
  .calm {
    --tone: var(--good);
  }
  strong {
    display: block;
    font-weight: 800;
  }
  p {
    color: var(--text);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    margin: -2px -10px -8px;
  }
</style>
