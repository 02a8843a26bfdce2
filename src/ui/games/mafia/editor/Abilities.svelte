<script lang="ts">
  import { tick } from 'svelte';
  import { abilitiesOf, CARD_LIMITS, type Ability, type Effect, type OwnCard } from '../../../../engine/mafia/card';
  import Banner from '../../../kit/Banner.svelte';
  import { isolated } from '../../../locales/format';
  import { abilityName } from '../cards/wording';
  import AbilityFields from './AbilityFields.svelte';
  import { addAbility, changeAbility, insertAbility, removeAbility } from './edit-card';
  import EffectPicker from './EffectPicker.svelte';
  import { cardEditor as t } from './words';

  const { card, onchange }: { card: OwnCard; onchange: (card: OwnCard) => unknown } = $props();
  const abilities = $derived(abilitiesOf(card));
  const hasRoom = $derived(abilities.length < CARD_LIMITS.abilities);
  let removed = $state.raw<{ ability: Ability; at: number } | null>(null);
  let list: HTMLElement;

  async function show(changed: OwnCard, at: number) {
    removed = null;
    onchange(changed);
    await tick();
    list.children[at]?.scrollIntoView({ block: 'nearest' });
    list.children[at]?.querySelector<HTMLElement>('[aria-expanded]')?.focus({ preventScroll: true });
  }

  const add = (effect: Effect) => show(addAbility(card, effect), abilities.length);

  function remove(ability: Ability, at: number) {
    removed = { ability, at };
    onchange(removeAbility(card, at));
  }
</script>

<div class="stack" bind:this={list}>
  {#each abilities as ability, at (at)}
    <AbilityFields
      {card}
      {ability}
      number={at + 1}
      onchange={(fields) => onchange(changeAbility(card, at, fields))}
      onremove={() => remove(ability, at)}
    />
  {/each}
  {#if removed && hasRoom}
    {const { ability, at } = $derived(removed)}
    <Banner calm title={t.removed(isolated(abilityName(ability)))}>
      <button class="button quiet" onclick={() => show(insertAbility(card, at, ability), at)}>{t.undo}</button>
    </Banner>
  {/if}
  {#if hasRoom}<EffectPicker onchoose={add} />{/if}
</div>

<style>
  div {
    --gap: 10px;
  }
</style>
