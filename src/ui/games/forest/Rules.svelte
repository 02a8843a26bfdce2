<script lang="ts">
  import { countIn, type Deck } from '../../../engine/forest/deck';
  import { ROLES, TEAMS } from '../../../engine/forest/names';
  import { play as playWords } from '../../locales/room';
  import RuleList from '../../screens/play/RuleList.svelte';
  import { PORTRAITS } from './art';
  import { book, t } from './words';

  /** The deck of the game in play. */
  const { deck }: { deck?: Deck } = $props();
</script>

<p>{book.aim}</p>
<h2>{book.roles}</h2>
<ul class="stack">
  {#each ROLES as role (role)}
    <li class="row">
      <img src={PORTRAITS[role]} alt="" width="84" height="84" />
      <div>
        <h3>{t.roles[role]}</h3>
        <p class="side">{t.teams[TEAMS[role]]}{deck ? ` · ${book.inDeck(countIn(deck, role))}` : ''}</p>
        <p class="small">{t.powers[role]}</p>
      </div>
    </li>
  {/each}
</ul>
{#each book.chapters as { title, rules } (title)}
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
