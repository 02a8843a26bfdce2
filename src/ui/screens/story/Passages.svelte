<!-- The story's lines along a vertical rule, with each name in its side's colour. -->
<script lang="ts">
  import Prose from './Prose.svelte';
  import type { Figure, Passage } from '../game/story';

  const { passages, cast }: { passages: Passage[]; cast: Figure[] } = $props();
</script>

{#each passages as { heading, lines } (heading)}
  <section class="stack" aria-label={heading}>
    <h2 class="eyebrow">{heading}</h2>
    <ul>
      {#each lines as { text, picture, turn }, i (i)}
        <li class={{ turn }} style:--tone={turn && `var(--${turn})`}>
          {#if picture}<img src={picture} alt="" width="30" height="30" />{:else}<span class="knot"></span>{/if}
          <p><Prose {text} {cast} /></p>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  section {
    --gap: 6px;
  }
  ul {
    display: grid;
    gap: 4px;
    background: linear-gradient(var(--line), var(--line)) 22px 50% / 1px calc(100% - 36px) no-repeat;
  }
  li {
    display: grid;
    grid-template-columns: 30px minmax(0, 1fr);
    gap: 10px;
    align-items: start;
    padding: 3px 7px;
    border: 1px solid transparent;
    font-size: 0.95rem;
    line-height: 1.32;
  }
  .turn {
    padding-block: 8px;
    border-color: color-mix(in srgb, var(--tone) 45%, transparent);
    border-radius: 14px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--tone) 17%, var(--night)), var(--surface));
  }
  p {
    padding-top: 5px;
  }
  img {
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--tone, var(--line));
  }
  .knot {
    width: 8px;
    height: 8px;
    margin: 11px;
    background: var(--tone, var(--dim));
    rotate: 45deg;
  }
</style>
