<script lang="ts">
  import type { Cabin } from '../../../engine/cabin';
  import Switch from '../../kit/Switch.svelte';
  import type { SetupProps } from '../../screens/game/screens';
  import { t } from './words';

  const { setup, onchange }: Omit<SetupProps<Cabin>, 'players'> = $props();
</script>

<Switch
  {...t.rules.baddies}
  on={setup.baddies === 'roles'}
  onflip={onchange && ((on) => onchange((now) => ({ ...now, baddies: on ? 'roles' : 'plain' })))}
/>
{#each ['poltergeist', 'autoAction', 'revealRoles'] as const as rule (rule)}
  <Switch
    {...t.rules[rule]}
    on={setup[rule]}
    onflip={onchange && ((on) => onchange((now) => ({ ...now, [rule]: on })))}
  />
{/each}
