<script lang="ts">
  import { BADDIE_ACTIONS, ROLE_FACTS, type Ability, type Season } from '../../../engine/cabin';
  import RoleCard from '../../screens/play/RoleCard.svelte';
  import { portraitOf } from './art';
  import { nameOf, namesOf, type Play } from './formatters';
  import { actions, intro, roles, sides, t } from './words';

  const { play, season }: { play: Play; season: Season } = $props();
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
  {const isPlainBaddie = $derived(view.role === 'classmate' && view.side === 'baddies')}
  <RoleCard
    picture={portraitOf(view.role, view.side)}
    {name}
    side={sides[view.side].one}
    goal={intro.goals[view.side](season)}
    height={720}
  >
    <p class={['dim small quip', { crowded: view.side === 'baddies' }]}>
      {(isPlainBaddie ? sides.baddies : roles[view.role]).quip}
    </p>
    {#if view.side === 'baddies'}
      <strong class="bad">
        {partners.length > 0 ? t.partners(namesOf(play, partners), partners.length) : t.noPartner}
      </strong>
    {/if}
    {#if view.trust !== undefined && !view.dead}<strong>{t.yourTrust(view.trust)}</strong>{/if}
    {#if view.clone !== null}<strong class="good">{t.yourClone(nameOf(play, view.clone))}</strong>{/if}
    {#if !isPlainBaddie}
      <p class="small">{gist} <span class="good">{trait}</span></p>
    {/if}
    {#if view.role !== 'classmate' && season.roles[view.role] > 1}
      <p class="small">{t.copies(season.roles[view.role])}</p>
    {/if}
    <dl class="small">
      {@render line(t.byDay, ROLE_FACTS[view.role].day)}
      {@render line(t.atNight, ROLE_FACTS[view.role].night)}
      {@render line(t.asBaddie, view.side === 'baddies' ? BADDIE_ACTIONS : [])}
      {@render line(t.lostActions, view.lost)}
    </dl>
    <p class={['dim request', { crowded: view.side === 'baddies' }]}>{t.roleNames}</p>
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
  .quip {
    font-style: italic;
  }
  @media (max-height: 600px) {
    .crowded {
      display: none;
    }
  }
  .request {
    font-size: 0.78rem;
  }
  dd {
    font-weight: 700;
  }
</style>
