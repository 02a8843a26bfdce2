<script lang="ts">
  import { TIES } from '../../../engine/core';
  import type { Mafia } from '../../../engine/mafia';
  import type { HouseRules as Rules } from '../../../engine/mafia/deck';
  import Choices from '../../kit/Choices.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { SetupProps } from '../../screens/game/screens';
  import HouseRules from '../../screens/setups/HouseRules.svelte';
  import { houseRulesOf, withHouseRule } from './house-rules';
  import { houseRules as t } from './words';

  const { setup, onchange }: Omit<SetupProps<Mafia>, 'players'> = $props();
  const tie = $derived(setup.tie ?? 'nobody');

  const set = <R extends keyof Rules>(rule: R, value: Rules[R]) => onchange?.((now) => withHouseRule(now, rule, value));
</script>

<HouseRules words={t} on={houseRulesOf(setup)} canEdit={onchange !== undefined}>
  <Switch
    label={t.firstNight.name}
    hint={t.firstNight.gist}
    on={setup.firstNight === 'full'}
    onflip={(isOn) => set('firstNight', isOn ? 'full' : 'meet')}
  />
  {#each ['revealRoles', 'secretBallot', 'lastWords'] as const as rule (rule)}
    <Switch label={t[rule].name} hint={t[rule].gist} on={setup[rule] === true} onflip={(isOn) => set(rule, isOn)} />
  {/each}
  <div class="stack">
    <p>{t.tie}</p>
    <Choices
      label={t.tie}
      options={TIES.map((value) => ({ value, label: t.ties[value] }))}
      chosen={tie}
      onchoose={(chosen) => set('tie', chosen)}
    />
    <p class="dim small">{tie === 'nobody' ? t.noExile : t[tie].gist}</p>
  </div>
</HouseRules>

<style>
  div {
    --gap: 6px;
  }
</style>
