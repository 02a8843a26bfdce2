<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    picture: string;
    name: string;
    side: string;
    children: Snippet;
  }
  const { picture, name, side, children }: Props = $props();
</script>

<article class="centered">
  <img src={picture} alt="" />
  <div class="stack">
    <h2>{name}</h2>
    <p class="eyebrow">{side}</p>
    {@render children()}
  </div>
</article>

<style>
  article {
    overflow: hidden;
    border: 2px solid color-mix(in srgb, var(--accent) 70%, var(--night));
    border-radius: 24px;
    background: var(--surface);
    box-shadow: 0 0 60px -20px var(--accent);
  }
  img {
    display: block;
    width: 100%;
    height: min(280px, 34dvh);
    object-fit: cover;
    object-position: center 30%;
  }
  div {
    --gap: 6px;
    padding: 12px 16px 16px;
    font-size: 0.94rem;
  }
  h2 {
    font-size: 1.9rem;
  }
</style>
