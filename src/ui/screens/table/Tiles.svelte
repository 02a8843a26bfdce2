<!-- Everyone at once, in equal tiles that share the room there is. -->
<script lang="ts">
  import { gridFor } from './layout';
  import Tile, { hasLine, type Person } from './Tile.svelte';

  /** A name this long fits beside a large portrait, however wide its letters. */
  const SHORT_NAME = 14;

  const { label, people }: { label: string; people: Person[] } = $props();
  const { areCards, columns, rows } = $derived(gridFor(people.length));
  const isCast = $derived(people.every(({ role, name }) => role && name.length <= SHORT_NAME));
  const shape = $derived(areCards ? 'upright' : isCast ? 'framed' : 'level');
</script>

<ul
  class={{ areCards, haveLines: people.some(hasLine) }}
  aria-label={label}
  style:--columns={columns}
  style:--rows={rows}
>
  {#each people as person (person.place)}<li><Tile {person} {shape} /></li>{/each}
</ul>

<style>
  ul {
    --gap: 6px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(232px, 1fr));
    grid-auto-rows: 60px;
    gap: var(--gap);
    min-height: 0;
  }
  .haveLines {
    grid-auto-rows: 100px;
  }
  .areCards {
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    grid-auto-rows: 250px;
  }
  li {
    container-type: size;
  }
  :global(.scaled) ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: center;
  }
  :global(.scaled) .areCards {
    --gap: 14px;
  }
  :global(.scaled) li {
    /* A hair narrower than its share, or rounding could push a row's last tile into the next. */
    width: calc((100% + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
    height: calc((100% + var(--gap)) / var(--rows) - var(--gap));
    max-height: 160px;
  }
  :global(.scaled) .areCards li {
    max-height: 320px;
  }
</style>
