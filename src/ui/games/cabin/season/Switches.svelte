<script lang="ts">
  import type { Setup } from '../../../../engine/cabin';
  import Switch from '../../../kit/Switch.svelte';
  import { season as t } from '../words';
  import { isOn, withRule, type Change, type Rule } from './edit';

  interface Props {
    rules: readonly Rule[];
    setup: Setup;
    table: number;
    /** Without it, the switches only show their state. */
    onchange?: ((change: Change) => unknown) | undefined;
  }
  const { rules, setup, table, onchange }: Props = $props();
</script>

{#each rules as rule (rule)}
  <Switch
    label={t.rules[rule].label}
    hint={t.rules[rule].hint}
    on={isOn(setup, table, rule)}
    onflip={onchange && ((on) => onchange((now) => withRule(now, table, rule, on)))}
  />
{/each}
