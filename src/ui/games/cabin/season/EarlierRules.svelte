<!-- The lobby of a room that an earlier release made. Its rules have the house rules, and no seasons. -->
<script lang="ts">
  import { cabin, SEASON_LIMITS, type Setup } from '../../../../engine/cabin';
  import { useRoom } from '../../../room/open-room.svelte';
  import { season as t } from '../words';
  import { HOUSE_RULES, type Change } from './edit';
  import Switches from './Switches.svelte';

  const { setup, onchange }: { setup: Setup; onchange: ((change: Change) => unknown) | undefined } = $props();
  const room = useRoom();

  // An earlier setup is valid under the newest rules too, so the house rules and the pace stay as they are.
  const moveOn = () =>
    room.host.configure((terms) => (terms.game === cabin.id ? { ...terms, rules: cabin.rules } : terms));
</script>

<Switches rules={HOUSE_RULES} {setup} table={SEASON_LIMITS.players.min} {onchange} />
{#if onchange}
  <p class="dim small">{t.earlierRules(cabin.players.max)}</p>
  <button class="button" onclick={moveOn}>{t.moveOn}</button>
{/if}
