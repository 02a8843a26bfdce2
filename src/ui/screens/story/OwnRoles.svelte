<!-- The roles that the table made up: who held each, and what its card says. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import { isolated, listOf } from '../../locales/format';
  import type { Story } from '../game/story';
  import Prose from './Prose.svelte';

  const { story, chosen }: { story: Story; chosen: Seat | null } = $props();
  const { cast, ownRoles } = $derived(story);
  const shown = $derived(ownRoles?.roles.filter(({ seats }) => chosen === null || seats.includes(chosen)) ?? []);
</script>

{#if ownRoles && shown.length > 0}
  <section class="stack" aria-label={ownRoles.heading}>
    <h2>{ownRoles.heading}</h2>
    {#each shown as { name, picture, ink, seats, motto, rules }, i (i)}
      <article class="card" aria-label={name}>
        <header>
          <img src={picture} alt="" width="56" height="56" style:border-color="var(--{ink})" />
          <div>
            <h3 dir="auto">{name}</h3>
            <p><Prose text={listOf(seats.map((seat) => isolated(cast[seat]?.name ?? '')))} {cast} /></p>
          </div>
        </header>
        {#if motto}<p class="dim motto" dir="auto">{motto}</p>{/if}
        {#each rules as text, at (at)}<p><Prose {text} cast={[]} /></p>{/each}
      </article>
    {/each}
  </section>
{/if}

<style>
  section {
    --gap: 10px;
  }
  article {
    gap: 6px;
    padding: 12px 14px 14px;
    font-size: 0.95rem;
    line-height: 1.32;
  }
  header {
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr);
    gap: 12px;
    align-items: center;
  }
  img {
    border: 1.5px solid;
    border-radius: 50%;
  }
  h3 {
    font-size: 1.25rem;
  }
  article :global(bdi) {
    font-weight: 800;
  }
  .motto {
    font-style: italic;
  }
</style>
