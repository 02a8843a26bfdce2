<script lang="ts">
  import { countIn, deckFor } from '../../../engine/forest/deck';
  import { houseRulesIn } from '../../../engine/forest/house-rules';
  import { PLAYERS, ROLES, TEAMS } from '../../../engine/forest/names';
  import type { Forest } from '../../../engine/forest/types';
  import { play as playWords } from '../../locales/room';
  import type { RulesProps } from '../../screens/game/screens';
  import RuleList from '../../screens/play/RuleList.svelte';
  import { PORTRAITS } from './art';
  import { tellHouseRule } from './formatters';
  import { book, houseRules, t } from './words';

  const { terms, players }: RulesProps<Forest> = $props();
  const deck = $derived(deckFor(terms.setup, Math.max(players, PLAYERS.min)));
  const on = $derived(houseRulesIn(terms.setup));
</script>

<p>{terms.setup.parity ? book.aimWithParity : book.aim}</p>
{#if on.length > 0}
  <h2>{houseRules.title}</h2>
  <RuleList rules={on.map(tellHouseRule)} />
{/if}
<h2>{book.roles}</h2>
<ul class="stack">
  {#each ROLES as role (role)}
    <li class="row">
      <img src={PORTRAITS[role]} alt="" width="84" height="84" />
      <div>
        <h3>{t.roles[role]}</h3>
        <p class="side">{t.teams[TEAMS[role]]} · {book.inDeck(countIn(deck, role))}</p>
        <p class="small">{t.powers[role]}</p>
      </div>
    </li>
  {/each}
</ul>
{#each book.chapters(terms.setup, terms.rules) as { title, rules } (title)}
  <h2>{title}</h2>
  <RuleList {rules} />
{/each}
<p class="dim small">{playWords.rulingHint}</p>

<style>
  h2 {
    margin-top: 8px;
  }
  li {
    --row-gap: 12px;
    align-items: start;
  }
  img {
    flex: none;
    border-radius: 14px;
  }
  .side {
    color: var(--accent);
    font-size: 0.78rem;
    font-weight: 700;
  }
</style>
