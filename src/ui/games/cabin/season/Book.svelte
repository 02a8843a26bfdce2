<!-- The rule book of one season, under one version of the rules. -->
<script lang="ts">
  import {
    BADDIE_ACTIONS,
    cabin,
    COMMON_ACTIONS,
    ROLE_FACTS,
    ROLES,
    SEASON_SWITCHES,
    seasonOf,
    versions,
    type Ability,
    type Setup,
  } from '../../../../engine/cabin';
  import { play as playWords } from '../../../locales/room';
  import RuleList from '../../../screens/play/RuleList.svelte';
  import ActionText from '../ActionText.svelte';
  import { BACK, BADDIE, POLTERGEIST, PORTRAITS } from '../art';
  import Fold from '../Fold.svelte';
  import { CHAPTERS, book, roles, season as t, sides } from '../words';
  import { nameOf } from './differences';
  import Differences from './Differences.svelte';
  import { HOUSE_RULES, kindOf } from './edit';
  import Switches from './Switches.svelte';

  const { setup, table, rules }: { setup: Setup; table: number; rules: number } = $props();

  const season = $derived(seasonOf(setup, table));
  const { players } = $derived(versions.find((version) => version.rules === rules) ?? cabin);
  const text = $derived(book.textOf({ ...season, rules, players }));
</script>

{#snippet explained(list: readonly Ability[])}
  {#each list as action (action)}
    <div class="stack close">
      <div class="action"><ActionText {action} /></div>
      {#if text.finePrint[action]}<RuleList rules={text.finePrint[action]} />{/if}
    </div>
  {/each}
{/snippet}

<p>{text.story}</p>
{#if kindOf(setup) !== 'book'}
  <h2><bdi>{nameOf(setup)}</bdi></h2>
  <Differences {setup} {table} />
{/if}
<h2>{book.headings.basics}</h2>
<RuleList rules={text.basics} />

<h2>{book.headings.cards}</h2>
<p class="dim small">{book.roleNames}</p>
<div class="stack close">
  <Fold title={book.headings.common} picture={BACK}>{@render explained(COMMON_ACTIONS)}</Fold>
  <Fold title={book.headings.baddies} picture={BADDIE}>
    <p class="dim quip">{sides.baddies.quip}</p>
    <RuleList rules={text.baddies} />
    {@render explained(BADDIE_ACTIONS)}
  </Fold>
  {#each ROLES as role (role)}
    {const count = $derived(role === 'classmate' ? 1 : season.roles[role])}
    {#if count > 0}
      <Fold title={count > 1 ? t.repeated(roles[role].name, count) : roles[role].name} picture={PORTRAITS[role]}>
        <p class="dim quip">{roles[role].quip}</p>
        <p>{roles[role].gist} <span class="good">{roles[role].trait}</span></p>
        {@render explained([...ROLE_FACTS[role].day, ...ROLE_FACTS[role].night])}
      </Fold>
    {/if}
  {/each}
</div>

<h2>{book.headings.details}</h2>
<div class="stack close">
  {#each CHAPTERS.filter((chapter) => text.chapters[chapter].rules.length > 0) as chapter (chapter)}
    <Fold title={text.chapters[chapter].title}>
      {#if chapter === 'poltergeist'}<img src={POLTERGEIST} alt="" width="120" height="120" />{/if}
      <RuleList rules={text.chapters[chapter].rules} />
    </Fold>
  {/each}
  <Fold title={t.houseRules}>
    <Switches rules={rules > 1 ? [...HOUSE_RULES, ...SEASON_SWITCHES] : HOUSE_RULES} {setup} {table} />
  </Fold>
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
  .quip {
    font-style: italic;
  }
  img {
    justify-self: center;
    border-radius: 50%;
  }
</style>
