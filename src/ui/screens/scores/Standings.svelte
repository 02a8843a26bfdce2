<!-- The room's standings, from props alone. Its sizes are in em, so the table screen can show it at any size. -->
<script lang="ts">
  import Dices from 'lucide-static/icons/dices.svg?icon';
  import Heart from 'lucide-static/icons/heart.svg?icon';
  import Sparkles from 'lucide-static/icons/sparkles.svg?icon';
  import Trophy from 'lucide-static/icons/trophy.svg?icon';
  import type { Standing } from '../../../room/scores/standings';
  import Name from '../../kit/Name.svelte';
  import { scores as t } from '../../locales/story';

  interface Props {
    standings: Standing[];
    /** Says under the table what the icons above its columns mean. */
    hasLegend?: boolean;
  }
  const { standings, hasLegend = true }: Props = $props();

  const ICONS = { games: Dices, wins: Trophy, survivals: Heart, foresight: Sparkles };
  const columns = $derived([
    ...(['games', 'wins', 'survivals'] as const),
    ...(standings.some(({ foresight }) => foresight > 0) ? (['foresight'] as const) : []),
  ]);
</script>

<div>
  <table aria-label={t.standings}>
    <thead>
      <tr>
        <th scope="col" class="place"><span class="unseen">{t.place}</span></th>
        <th scope="col" class="name">{t.player}</th>
        {#each columns as column (column)}
          {const Icon = $derived(ICONS[column])}
          <th scope="col"><Icon /><span class="unseen">{t[column]}</span></th>
        {/each}
        <th scope="col" class="points">{t.points}</th>
      </tr>
    </thead>
    <tbody>
      {#each standings as row (row.person)}
        <tr class={{ mine: row.isMe, first: row.place === 1 && row.points > 0 }} aria-current={row.isMe || undefined}>
          <td class="place">{row.place}</td>
          <th scope="row" class="name">
            <Name name={row.name} />
            {#if row.bot || row.isAway}<small class="dim">{row.bot ? t.bot : t.away}</small>{/if}
          </th>
          {#each columns as column (column)}<td class={{ dim: row[column] === 0 }}>{row[column]}</td>{/each}
          <td class="points">{row.points}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if hasLegend}
    <p class="dim" aria-hidden="true">
      {#each columns as column (column)}
        {const Icon = $derived(ICONS[column])}
        <span><Icon />{t[column]}</span>
      {/each}
    </p>
  {/if}
</div>

<style>
  div {
    position: relative;
  }
  div :global(svg) {
    width: 1.1em;
    height: 1.1em;
    vertical-align: middle;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  th,
  td {
    width: 1.9em;
    padding: 0.4em 0;
    overflow-wrap: normal;
  }
  thead th {
    color: var(--dim);
    font-weight: 700;
  }
  tbody tr {
    border-top: 1px solid var(--raised);
  }
  .place {
    width: 1.7em;
    color: var(--dim);
  }
  .name {
    width: auto;
    padding-inline: 0.2em;
    text-align: start;
  }
  tbody .name,
  tbody .points {
    font-weight: 800;
  }
  small {
    display: block;
    font-size: 0.72em;
    font-weight: 500;
    line-height: 1.1;
  }
  .points {
    width: 3.4em;
  }
  .mine {
    background: var(--raised);
  }
  .first :is(.place, .name, .points) {
    color: var(--accent);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
    margin-top: 0.6em;
    font-size: 0.8em;
  }
  p span {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
</style>
