<script lang="ts" module>
  /** A rule that starts with this mark is our ruling, where the game's own text is silent. */
  export const RULING = '§ ';
</script>

<script lang="ts">
  import { play as t } from '../../locales/room';

  const { rules }: { rules: readonly string[] } = $props();
</script>

<ul class="stack">
  {#each rules as rule (rule)}
    <li>
      {#if rule.startsWith(RULING)}
        <span class="ruling">{t.ruling}</span>{rule.slice(RULING.length)}
      {:else}
        {rule}
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --gap: 8px;
    font-size: 0.95rem;
  }
  li {
    padding-left: 12px;
    border-left: 2px solid var(--line);
  }
  .ruling {
    margin-right: 6px;
    padding: 1px 7px;
    border-radius: 8px;
    background: var(--raised);
    color: var(--good);
    font-size: 0.72rem;
    font-weight: 800;
    white-space: nowrap;
  }
</style>
