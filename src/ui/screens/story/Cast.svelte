<!-- The end of a game: who won, and who was who. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Name from '../../kit/Name.svelte';

  interface Props {
    title: string;
    /** How it went for this player. */
    verdict: string | null;
    cause: string;
    heading: string;
    cast: { name: string; picture: string; role: string; fate: string; won: boolean }[];
    /** Goes between the winners and the cast. */
    children?: Snippet;
  }
  const { title, verdict, cause, heading, cast, children }: Props = $props();
</script>

<section class="stack centered winners arrive">
  {#if verdict}<p class="eyebrow">{verdict}</p>{/if}
  <h2>{title}</h2>
  <p class="dim">{cause}</p>
</section>
{@render children?.()}

<h2 class="eyebrow">{heading}</h2>
<ul aria-label={heading}>
  {#each cast as { name, picture, role, fate, won }, i (name)}
    <li class={['centered arrive', { won }]} style:animation-delay="{i * 70}ms">
      <img src={picture} alt="" width="240" height="240" />
      <span class="name"><Name {name} /></span>
      <span class="role"><Name name={role} /></span>
      <span class="dim fate">{fate}</span>
    </li>
  {/each}
</ul>

<style>
  .winners {
    --gap: 4px;
    padding: 14px 16px 18px;
    background: radial-gradient(closest-side, color-mix(in srgb, var(--accent) 16%, transparent), transparent);
  }
  .winners h2 {
    color: var(--accent);
    font-size: 1.9rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 8px;
  }
  li {
    display: grid;
    align-content: start;
    padding-bottom: 8px;
    overflow: hidden;
    border: 1px solid var(--raised);
    border-radius: 14px;
    background: var(--surface);
    line-height: 1.2;
  }
  .won {
    border-color: var(--accent);
  }
  img {
    width: 100%;
    height: auto;
    margin-bottom: 6px;
  }
  li > :not(img) {
    padding-inline: 3px;
  }
  .name {
    font-weight: 800;
  }
  .role {
    font-size: 0.875rem;
  }
  .fate {
    font-size: 0.72rem;
  }
</style>
