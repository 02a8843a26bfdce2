<script lang="ts">
  import { BADDIE_ACTIONS, ROLE_FACTS, type Ability } from '../../../engine/cabin';
  import RoleCard from '../../screens/play/RoleCard.svelte';
  import { portraitOf } from './art';
  import { nameOf, namesOf, type Play } from './formatters';
  import { actions, roles, sides, t } from './words';

  const { play }: { play: Play } = $props();
  const { view } = $derived(play.now);
  const partners = $derived(view?.baddies.filter((seat) => seat !== play.seat) ?? []);

  function nameWithCharges(action: Ability) {
    const left = action === 'poison' || action === 'mass-trap' ? view?.charges?.[action] : undefined;
    return actions[action].name + (left === undefined ? '' : `\u00a0×${left}`);
  }
</script>

{#snippet line(label: string, list: readonly Ability[])}
  {#if list.length > 0}
    <dt class="dim">{label}</dt>
    <dd>{list.map(nameWithCharges).join(' · ')}</dd>
  {/if}
{/snippet}

{#if view}
  {const { name, gist, trait } = $derived(roles[view.role])}
  <RoleCard picture={portraitOf(view.role, view.side)} {name} side={sides[view.side].one}>
    <strong>{sides[view.side].aim}</strong>
    {#if partners.length > 0}<strong class="bad">{t.partner(namesOf(play, partners))}</strong>{/if}
    {#if view.clone !== null}<strong class="good">{t.yourClone(nameOf(play, view.clone))}</strong>{/if}
    {#if view.role !== 'classmate' || view.side !== 'baddies'}
      <p class="small">{gist} <span class="good">{trait}</span></p>
    {/if}
    <dl class="small">
      {@render line(t.byDay, ROLE_FACTS[view.role].day)}
      {@render line(t.atNight, ROLE_FACTS[view.role].night)}
      {@render line(t.asBaddie, view.side === 'baddies' ? BADDIE_ACTIONS : [])}
      {@render line(t.lostActions, view.lost)}
    </dl>
  </RoleCard>
{/if}

<style>
  strong,
  p,
  dl {
    line-height: 1.25;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 2px 10px;
    padding-top: 8px;
    border-top: 1px solid var(--raised);
    text-align: start;
  }
  dd {
    font-weight: 700;
  }
</style>
