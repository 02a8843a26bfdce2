<script lang="ts">
  import { forest } from '../../../engine/forest';
  import { deckFor, type Specials } from '../../../engine/forest/deck';
  import { ROLES, TEAMS, type Forest } from '../../../engine/forest/state';
  import Stepper from '../../kit/Stepper.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { SetupProps } from '../../screens/game/contract';
  import { PORTRAITS } from './art';
  import { t } from './words';

  const { setup, players, onchange }: SetupProps<Forest> = $props();
  const table = $derived(Math.max(players, forest.players.min));
  const deck = $derived(deckFor(setup, table));
  const most = (role: keyof Specials) => (role === 'wolf' ? forest.players.max - 1 : 1);

  const step = (role: keyof Specials, by: number) =>
    onchange?.((now) => {
      const { hare, ...specials } = deckFor(now, table);
      return { ...now, specials: { ...specials, [role]: Math.min(most(role), Math.max(0, specials[role] + by)) } };
    });
</script>

<section class="card" aria-label={t.deck}>
  <h2>{t.deck}</h2>
  <ul class="stack">
    {#each ROLES as role (role)}
      <li class={['row', { absent: deck[role] <= 0 }]}>
        <img src={PORTRAITS[role]} alt="" width="46" height="46" />
        <span class="grow words">
          <strong>{t.many[role]}</strong>
          <span class="dim">{t.teams[TEAMS[role]]}</span>
        </span>
        {#if onchange && role !== 'hare'}
          <Stepper
            label={t.many[role]}
            shown={deck[role]}
            canLower={deck[role] > 0}
            canRaise={deck[role] < most(role)}
            onstep={(by) => step(role, by)}
          />
        {:else}
          <strong class={['centered', { count: onchange }]}>{Math.max(0, deck[role])}</strong>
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
