<!-- The lobby's house rules. The organiser's switches are folded away, and a guest sees only the rules that are on. -->
<script lang="ts">
  import ChevronDown from 'lucide-static/icons/chevron-down.svg?icon';
  import { forest } from '../../../engine/forest';
  import type { Setup } from '../../../engine/forest/deck';
  import { HOUSE_RULES, houseRulesIn, withHouseRule, type HouseRule } from '../../../engine/forest/house-rules';
  import Switch from '../../kit/Switch.svelte';
  import { useRoom } from '../../room/open-room.svelte';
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

{#if canEdit}
  <section class="card" aria-label={t.title}>
    <details>
      <summary class="row">
        <div class="grow">
          <h2>{t.title}</h2>
          <p class={['small', on.length > 0 ? 'on' : 'dim']}>
            {on.map((rule) => t.rules[rule].name).join(' · ') || t.none}
          </p>
        </div>
        <ChevronDown size={20} />
      </summary>
      <div class="stack switches">
        {#if hasEarlierRules}<p class="dim small">{t.needsUpdate}</p>{/if}
        {#each HOUSE_RULES as rule (rule)}
          <Switch
            label={t.rules[rule].name}
            hint={t.rules[rule].gist}
            on={on.includes(rule)}
            onflip={(isOn) => flip(rule, isOn)}
          />
        {/each}
      </div>
    </details>
  </section>
{:else if on.length > 0}
  <section class="card" aria-label={t.title}>
    <h2>{t.title}</h2>
    <ul class="stack">
      {#each on as rule (rule)}
        <li>
          <strong>{t.rules[rule].name}</strong>
          <p class="dim small">{t.rules[rule].gist}</p>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  summary {
    min-height: 44px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary :global(svg) {
    transform: rotate(180deg);
  }
  /* The list would grow as rules are turned on, and move the switches under the finger. */
  [open] > summary p {
    display: none;
  }
  .on {
    color: var(--accent);
  }
  .switches {
    margin-top: 12px;
  }
  ul {
    --gap: 8px;
  }
</style>
