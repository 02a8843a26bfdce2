<!-- A face-down card in the flow of the page. It looks the same whatever it hides. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Hold from './Hold.svelte';

  interface Props {
    back: string;
    title: string;
    hint: string;
    secret: Snippet;
  }
  const { back, title, hint, secret }: Props = $props();
</script>

<Hold label="{title}. {hint}" {secret}>
  <span class="strip row">
    <img src={back} alt="" width="48" height="48" />
    <span class="words"><strong>{title}</strong><span class="dim small">{hint}</span></span>
  </span>
</Hold>

<style>
  .strip {
    padding: 7px;
    border: 1px dashed color-mix(in srgb, var(--accent) 55%, transparent);
    border-radius: var(--radius);
    text-align: start;
  }
  img {
    flex: none;
    border-radius: 10px;
  }
  .words {
    display: grid;
    line-height: 1.25;
  }
  strong {
    color: var(--accent);
  }
</style>
