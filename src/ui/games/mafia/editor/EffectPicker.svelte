<!-- A button that unfolds into the list of effects, and folds again once one is chosen. -->
<script lang="ts">
  import ChevronDown from 'lucide-static/icons/chevron-down.svg?icon';
  import Plus from 'lucide-static/icons/plus.svg?icon';
  import { EFFECTS, type Effect } from '../../../../engine/mafia/card';
  import { EFFECT_ICONS } from './effect-icons';
  import { cardEditor as t } from './words';

  /** With nothing `chosen`, it adds an ability. */
  const { chosen, onchoose }: { chosen?: Effect | undefined; onchoose: (effect: Effect) => unknown } = $props();
  const Icon = $derived(chosen ? EFFECT_ICONS[chosen] : Plus);
  let isOpen = $state(false);
  let toggle: HTMLElement;

  function choose(effect: Effect) {
    isOpen = false;
    toggle.focus({ preventScroll: true });
    onchoose(effect);
  }
</script>

<button bind:this={toggle} class="button toggle" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  <Icon size={20} />
  <span class="grow">{chosen ? t.effects[chosen].name : t.addAbility}</span>
  <ChevronDown size={18} />
</button>
{#if isOpen}
  <div role="group" aria-label={t.effect} {@attach (list) => list.scrollIntoView({ block: 'nearest' })}>
    {#each EFFECTS as effect (effect)}
      {const EffectIcon = EFFECT_ICONS[effect]}
      <button class="row" aria-pressed={effect === chosen} onclick={() => choose(effect)}>
        <EffectIcon size={20} />
        <span><strong>{t.effects[effect].name}</strong> <span class="dim">{t.effects[effect].hint}</span></span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .toggle {
    padding-inline: 12px;
    text-align: start;
  }
  button > :global(svg:first-child) {
    color: var(--accent);
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(152px, 1fr));
    gap: 6px;
  }
  .row {
    --row-gap: 8px;
    min-height: 52px;
    padding: 6px 8px;
    border-radius: 12px;
    background: var(--night);
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: start;
    overflow-wrap: normal;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .dim {
    display: block;
    font-size: 0.78rem;
  }
</style>
