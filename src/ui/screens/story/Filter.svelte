<!-- Whose story to read. -->
<script lang="ts">
  import Users from 'lucide-static/icons/users-round.svg?icon';
  import type { Seat } from '../../../engine/core';
  import { story as t } from '../../locales/story';
  import type { Figure } from '../game/story';

  let { cast, chosen = $bindable() }: { cast: Figure[]; chosen: Seat | null } = $props();
  let row: HTMLElement;

  // A character can also be picked on the map or the chart, while their button is out of sight.
  $effect(() => {
    const button = row.children[(chosen ?? -1) + 1] as HTMLElement;
    row.scrollTo({ left: button.offsetLeft - (row.clientWidth - button.clientWidth) / 2 });
  });
</script>

<div bind:this={row} role="group" aria-label={t.whose}>
  <button aria-pressed={chosen === null} onclick={() => (chosen = null)}>
    <span class="face"><Users size={22} /></span>
    <span class="clip name">{t.everyone}</span>
  </button>
  {#each cast as { name, picture, role, side, ink }, seat (seat)}
    <button aria-pressed={chosen === seat} onclick={() => (chosen = chosen === seat ? null : seat)}>
      <img class="face" src={picture} alt="" style:border-color="var(--{ink})" />
      <bdi class="clip name">{name}</bdi>
      <span class="clip dim">{role}</span>
      {#if side}<span class="unseen">{side}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  button {
    display: grid;
    flex: none;
    align-content: start;
    min-width: 62px;
    max-width: 124px;
    padding: 5px 6px;
    border-radius: 14px;
    font-size: 0.68rem;
    line-height: 1.25;
    outline-offset: -1px;
  }
  [aria-pressed='true'] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .face {
    display: grid;
    place-items: center;
    width: 42px;
    height: 42px;
    margin: 0 auto 3px;
    border: 1.5px solid var(--line);
    border-radius: 50%;
  }
  .name {
    font-size: 0.78rem;
    font-weight: 800;
  }
</style>
