<script lang="ts">
  import type { Line } from '../../../room/view/types';
  import Avatar from '../members/Avatar.svelte';
  import { room as t } from '../../locales/room';

  const { lines, names }: { lines: Line[]; names: string[] } = $props();
</script>

{#each lines as line, i (line.id)}
  {const name = $derived(names[line.by] ?? '')}
  {const follows = $derived(lines[i - 1]?.by === line.by)}
  <div class={['line', { mine: line.mine, follows }]}>
    {#if !line.mine && !follows}<Avatar {name} place={line.by} size={28} />{/if}
    <p>
      <bdi class={['author', { unseen: follows }]}>{name}</bdi>
      <bdi>{line.text}</bdi>
      {#if line.waiting}<span class="dim waiting">{t.notSent}</span>{/if}
    </p>
  </div>
{/each}

<style>
  .line {
    display: flex;
    gap: 8px;
    margin-top: 8px;
    padding-right: 28px;
    /* Keeps stacked accents from spilling into other lines, and spares repainting a line that only moves. */
    contain: content;
  }
  .follows {
    margin-top: 3px;
    padding-left: 36px;
  }
  .mine {
    justify-content: end;
    padding: 0 0 0 44px;
  }
  p {
    display: grid;
    min-width: 0;
    padding: 6px 12px 7px;
    border-radius: 4px 16px 16px;
    background: var(--raised);
  }
  .mine p {
    border-radius: 16px 4px 16px 16px;
    background: var(--line);
  }
  .author,
  .waiting {
    font-size: 0.78rem;
    font-weight: 800;
  }
  .author {
    color: var(--accent);
  }
  .waiting {
    color: var(--text);
    font-weight: 500;
    font-style: italic;
  }
</style>
