<!-- Open ballots, in the order in which they were cast. -->
<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg?icon';
  import { play as t } from '../../locales/room';

  const { ballots }: { ballots: { by: string; vote: string }[] } = $props();
</script>

<ol class="small" aria-label={t.ballots}>
  {#each ballots as { by, vote } (by)}
    <li>
      <bdi class="dim clip">{by}</bdi>
      <ArrowRight size={14} /><span class="unseen">{t.votesFor}</span>
      <bdi class="clip">{vote}</bdi>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  li {
    position: relative;
    display: grid;
    /* Where both names don't fit, the longer one gives way. */
    grid-template-columns: minmax(0, max-content) 14px minmax(0, max-content);
    gap: 4px;
    align-items: center;
    padding: 3px 10px;
    border-radius: 13px;
    background: var(--raised);
  }
</style>
