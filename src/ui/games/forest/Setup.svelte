<script lang="ts">
  import { countIn, deckFor, maxInDeck, withCount, type Special } from '../../../engine/forest/deck';
  import { PLAYERS, ROLES, TEAMS } from '../../../engine/forest/names';
  import type { Forest } from '../../../engine/forest/types';
  import Stepper from '../../kit/Stepper.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { SetupProps } from '../../screens/game/screens';
  import { PORTRAITS } from './art';
  import HouseRules from './HouseRules.svelte';
  import { t } from './words';

  const { setup, players, onchange }: SetupProps<Forest> = $props();
  const table = $derived(Math.max(players, PLAYERS.min));
  const deck = $derived(deckFor(setup, table));

  const step = (role: Special, by: number) =>
    onchange?.((now) => withCount(now, table, role, countIn(deckFor(now, table), role) + by));
</script>

<section class="card" aria-label={t.deck}>
  <h2>{t.deck}</h2>
  <ul class="stack">
    {#each ROLES as role (role)}
      {const count = $derived(countIn(deck, role))}
      <li class={['row', { absent: count <= 0 }]}>
        <img src={PORTRAITS[role]} alt="" width="46" height="46" />
        <span class="grow words">
          <strong>{t.many[role]}</strong>
          <span class="dim">{t.teams[TEAMS[role]]}</span>
        </span>
        {#if onchange && role !== 'hare'}
          <Stepper
            label={t.many[role]}
            shown={count}
            canLower={count > 0}
            canRaise={count < maxInDeck(role)}
            onstep={(by) => step(role, by)}
          />
        {:else}
          <strong class={['centered', { count: onchange }]}>{Math.max(0, count)}</strong>
        {/if}
      </li>
    {/each}
  </ul>
  <div class="row">
    <p class="grow dim small">{setup.specials ? t.deckEdited : t.deckFor(table)}</p>
    {#if onchange && setup.specials}
      <button class="button quiet small" onclick={() => onchange((now) => ({ ...now, specials: null }))}>
        {t.fitTable}
      </button>
    {/if}
  </div>
  <Switch
    label={t.revealRoles}
    hint={t.revealRolesHint}
    on={setup.revealRoles}
    onflip={onchange && ((revealRoles) => onchange((now) => ({ ...now, revealRoles })))}
  />
</section>
<HouseRules {setup} canEdit={onchange !== undefined} />

<style>
  ul {
    --gap: 8px;
  }
  img {
    border-radius: 12px;
  }
  .absent img {
    opacity: 0.35;
  }
  .words {
    display: grid;
    line-height: 1.25;
  }
  .words .dim {
    font-size: 0.8rem;
  }
  .count {
    width: 112px;
  }
</style>
