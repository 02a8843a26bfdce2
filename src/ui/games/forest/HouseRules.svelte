<script lang="ts">
  import { forest } from '../../../engine/forest';
  import type { Setup } from '../../../engine/forest/deck';
  import { HOUSE_RULES, houseRulesIn, withHouseRule, type HouseRule } from '../../../engine/forest/house-rules';
  import Switch from '../../kit/Switch.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import HouseRules from '../../screens/setups/HouseRules.svelte';
  import { houseRules as t } from './words';

  const { setup, canEdit }: { setup: Setup; canEdit: boolean } = $props();
  const room = useRoom();
  const { stage } = $derived(room.view);
  const on = $derived(houseRulesIn(setup));
  const hasEarlierRules = $derived('terms' in stage && stage.terms.rules < forest.rules);

  // A lobby that an earlier release opened moves to the newest rules, under which its setup and pace are valid too.
  const flip = (rule: HouseRule, isOn: boolean) =>
    room.host.configure((terms) =>
      terms.game === forest.id
        ? { ...terms, rules: forest.rules, setup: withHouseRule(terms.setup as Setup, rule, isOn) }
        : terms,
    );
</script>

<HouseRules words={t} on={on.map((rule) => t.rules[rule])} {canEdit}>
  {#if hasEarlierRules}<p class="dim small">{t.needsUpdate}</p>{/if}
  {#each HOUSE_RULES as rule (rule)}
    <Switch
      label={t.rules[rule].name}
      hint={t.rules[rule].gist}
      on={on.includes(rule)}
      onflip={(isOn) => flip(rule, isOn)}
    />
  {/each}
</HouseRules>
