<script lang="ts">
  import type { Forest } from '../../../engine/forest/types';
  import type { PlayView } from '../../../room/view/types';
  import RoleCard from '../../screens/play/RoleCard.svelte';
  import { PORTRAITS } from './art';
  import { namesOf } from './formatters';
  import { intro, t } from './words';

  const { play, setup }: { play: PlayView<Forest>; setup: Forest['setup'] } = $props();
  const { view, voices, index } = $derived(play.now);
  const offer = $derived(voices[0]?.menu.actions[0]);
  const mates = $derived(view?.pack.filter((seat) => seat !== play.seat) ?? []);
</script>

{#if view}
  <RoleCard
    picture={PORTRAITS[view.role]}
    name={t.roles[view.role]}
    side={t.teams[view.team]}
    goal={intro.goals[view.team](setup)}
    height={580}
  >
    <p>{t.powers[view.role]}</p>
    {#if view.pack.length > 0}<strong>{mates.length > 0 ? t.pack(namesOf(play, mates)) : t.loneWolf}</strong>{/if}
    {#if index === 0 && offer}<p class="good small">{t.tonight(t.prompts[offer.do])}</p>{/if}
    {#if view.thefts > 0 && voices.length > 0}<strong>{t.robbedOnce}</strong>{/if}
  </RoleCard>
{/if}
