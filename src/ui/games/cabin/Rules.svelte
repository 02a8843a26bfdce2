<script lang="ts">
  import { BADDIE_ACTIONS, COMMON_ACTIONS, ROLE_FACTS, ROLES, type Ability, type Setup } from '../../../engine/cabin';
  import { play as playWords } from '../../locales/room';
  import RuleList from '../../screens/play/RuleList.svelte';
  import ActionText from './ActionText.svelte';
  import { BACK, BADDIE, POLTERGEIST, PORTRAITS } from './art';
  import Fold from './Fold.svelte';
  import HouseRules from './HouseRules.svelte';
  import { CHAPTERS, book, roles, t } from './words';

  /** The house rules of the game in play. */
  const { setup }: { setup?: Setup } = $props();
</script>

{#snippet explained(list: readonly Ability[])}
  {#each list as action (action)}
    <div class="stack close">
      <div class="action"><ActionText {action} /></div>
      {#if book.finePrint[action]}<RuleList rules={book.finePrint[action]} />{/if}
    </div>
  {/each}
{/snippet}

<p>{book.story}</p>
<h2>{book.headings.basics}</h2>
<RuleList rules={book.basics} />

<h2>{book.headings.cards}</h2>
<div class="stack close">
  <Fold title={book.headings.common} picture={BACK}>{@render explained(COMMON_ACTIONS)}</Fold>
  <Fold title={book.headings.baddies} picture={BADDIE}>
    <RuleList rules={book.baddies} />
    {@render explained(BADDIE_ACTIONS)}
  </Fold>
  {#each ROLES as role (role)}
    <Fold title={roles[role].name} picture={PORTRAITS[role]}>
      <p>{roles[role].gist} <span class="good">{roles[role].trait}</span></p>
      {@render explained([...ROLE_FACTS[role].day, ...ROLE_FACTS[role].night])}
    </Fold>
  {/each}
</div>

<h2>{book.headings.details}</h2>
<div class="stack close">
  {#each CHAPTERS as chapter (chapter)}
    <Fold title={book.chapters[chapter].title}>
      {#if chapter === 'poltergeist'}<img src={POLTERGEIST} alt="" width="120" height="120" />{/if}
      <RuleList rules={book.chapters[chapter].rules} />
    </Fold>
  {/each}
  {#if setup}<Fold title={t.houseRules}><HouseRules {setup} /></Fold>{/if}
</div>
<p class="dim small">{playWords.rulingHint}</p>

<style>
  h2 {
    margin-top: 8px;
  }
  .close {
    --gap: 6px;
  }
  .action {
    --dim: var(--text);
  }
  img {
    justify-self: center;
    border-radius: 50%;
  }
</style>
