<!-- Every number, role and switch of a season. -->
<script lang="ts">
  import {
    SEASON_LIMITS,
    SEASON_NUMBERS,
    SEASON_SWITCHES,
    seasonOf,
    seasonProblem,
    SPECIAL_ROLES,
    type Setup,
  } from '../../../../engine/cabin';
  import Stepper from '../../../kit/Stepper.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import { PORTRAITS } from '../art';
  import { roles, season as seasonWords } from '../words';
  import { HOUSE_RULES, withPreset, withRoleStep, withStep, type Change } from './edit';
  import Switches from './Switches.svelte';
  import { editor as t } from './words';

  const { setup, table, onchange }: { setup: Setup; table: number; onchange: (change: Change) => unknown } = $props();

  const season = $derived(seasonOf(setup, table));
  const problem = $derived(seasonProblem(setup, table));
  const cards = $derived(SPECIAL_ROLES.reduce((sum, role) => sum + season.roles[role], 0));
  /** Baddies who are dealt as classmates draw no card. */
  const hands = $derived(table - (season.baddies === 'plain' ? season.baddieCount : 0));
</script>

{#snippet stepper(label: string, value: number, limits: { min: number; max: number }, step: (by: number) => Change)}
  <Stepper
    {label}
    shown={value}
    canLower={value > limits.min}
    canRaise={value < limits.max}
    onstep={(by) => onchange(step(by))}
  />
{/snippet}

<h3>{t.headings.numbers}</h3>
<Switch
  label={t.even.label}
  hint={t.even.hint}
  on={setup.preset === 'even'}
  onflip={(on) => onchange((now) => withPreset(now, on ? 'even' : undefined))}
/>
<ul class="stack">
  {#each SEASON_NUMBERS as field (field)}
    {const { label, hint } = $derived(t.numbers[field])}
    <li class="row">
      <span class="grow words">{label}<span class="dim small">{hint}</span></span>
      {@render stepper(label, season[field], SEASON_LIMITS[field], (by) => (now) => withStep(now, table, field, by))}
    </li>
  {/each}
</ul>
{#if problem}<p class="bad small" role="alert">{seasonWords.problems[problem]}</p>{/if}

<h3>{t.headings.roles}</h3>
<ul class="stack">
  {#each SPECIAL_ROLES as role (role)}
    {const [name, count] = $derived([roles[role].name, season.roles[role]] as const)}
    <li class={['row', { dim: count === 0 }]}>
      <img src={PORTRAITS[role]} alt="" width="44" height="44" />
      <span class="grow">{name}</span>
      {@render stepper(name, count, SEASON_LIMITS.roles, (by) => (now) => withRoleStep(now, role, by))}
    </li>
  {/each}
</ul>
<p class="dim small">
  {t.deck(cards, table)}
  {cards > hands ? t.leftOut(cards - hands) : cards < table ? t.classmates(table - cards) : ''}
</p>

<h3>{seasonWords.houseRules}</h3>
<Switches rules={HOUSE_RULES} {setup} {table} {onchange} />

<h3>{t.headings.rulings}</h3>
<Switches rules={SEASON_SWITCHES} {setup} {table} {onchange} />

<style>
  h3 {
    margin-top: 6px;
  }
  ul {
    --gap: 8px;
  }
  .words {
    display: grid;
    line-height: 1.25;
  }
  img {
    flex: none;
    border-radius: 12px;
  }
  .dim img {
    opacity: 0.35;
  }
</style>
