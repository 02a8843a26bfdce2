<!-- One ability: what it does, to whom and how often, with the rarer fields folded away. -->
<script lang="ts">
  import Trash from 'lucide-static/icons/trash-2.svg?icon';
  import { CARD_LIMITS, EFFECTS, NIGHTS, TARGETS, TEAMS } from '../../../../engine/mafia/card';
  import { disguiseOf, firstNightOf, has } from '../../../../engine/mafia/card';
  import type { Ability, Card, Effect } from '../../../../engine/mafia/card';
  import Fold from '../../../kit/Fold.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import { abilityName, teamName } from '../cards/wording';
  import Chips from './Chips.svelte';
  import { canBeJoint, goTogether, withMainEffect } from './edit-card';
  import EffectPicker from './EffectPicker.svelte';
  import NumberField from './NumberField.svelte';
  import TextField from './TextField.svelte';
  import { cardEditor as t } from './words';

  interface Props {
    card: Card;
    ability: Ability;
    /** From 1. */
    number: number;
    onchange: (fields: Partial<Ability>) => unknown;
    onremove: () => unknown;
  }
  const { card, ability, number, onchange, onremove }: Props = $props();
  const { effects, uses, untilNight, fromNight = 1 } = $derived(ability);

  const hasPartners = $derived((card.knows ?? 'nobody') !== 'nobody');
  const targets = $derived(
    TARGETS.filter((target) => hasPartners || (target !== 'partners' && target !== 'strangers')),
  );
  const changed = $derived([
    ...effects.slice(1).map((effect) => t.effects[effect].name),
    ...(ability.nights || fromNight > 1 || untilNight ? [t.nights] : []),
    ...(ability.noRepeat ? [t.noRepeat] : []),
    ...(ability.joint ? [t.joint] : []),
  ]);

  const toggle = (effect: Effect) =>
    onchange({ effects: has(ability, effect) ? effects.filter((one) => one !== effect) : [...effects, effect] });
</script>

<div class="stack ability" role="group" aria-label={t.ability(number, CARD_LIMITS.abilities)}>
  <div class="row head">
    <h3 class="eyebrow grow">{t.ability(number, CARD_LIMITS.abilities)}</h3>
    <button class="round dim" aria-label={t.removeAbility} onclick={onremove}><Trash size={18} /></button>
  </div>
  <EffectPicker chosen={effects[0]} onchoose={(effect) => onchange({ effects: withMainEffect(ability, effect) })} />
  {#if has(ability, 'disguise')}
    <Chips
      label={t.as}
      options={TEAMS}
      nameOf={teamName}
      chosen={[disguiseOf(ability)]}
      onchoose={(as) => onchange({ as })}
    />
  {/if}
  <Chips
    label={t.target}
    options={targets}
    nameOf={(target) => t.targets[target]}
    chosen={[ability.target ?? 'others']}
    isAllowed={(target) => target !== 'self' || !has(ability, 'swap')}
    onchoose={(target) => onchange({ target })}
  />
  <Switch label={t.isLimited} on={uses !== undefined} onflip={(isOn) => onchange({ uses: isOn ? 1 : undefined })} />
  {#if uses}<NumberField
      label={t.uses}
      value={uses}
      min={1}
      max={CARD_LIMITS.uses}
      onset={(uses) => onchange({ uses })}
    />{/if}

  <Fold gist={changed.join(' · ') || t.moreHint} isSet={changed.length > 0}>
    {#snippet heading()}<strong>{t.more}</strong>{/snippet}
    <TextField
      label={t.abilityName}
      value={ability.name ?? ''}
      max={CARD_LIMITS.nameLength}
      placeholder={abilityName({ ...ability, name: undefined })}
      oninput={(name) => onchange({ name })}
    />
    <Chips
      label={t.also(CARD_LIMITS.effects - 1)}
      options={EFFECTS.filter((effect) => effect !== effects[0] && effect !== 'swap')}
      nameOf={(effect) => t.effects[effect].name}
      chosen={effects}
      isAllowed={(effect) => goTogether([...effects, effect])}
      onchoose={toggle}
    />
    {#if has(ability, 'swap')}<p class="dim small">{t.swapAlone}</p>{/if}
    <Chips
      label={t.nights}
      options={NIGHTS}
      nameOf={(nights) => t.parities[nights]}
      chosen={[ability.nights ?? 'all']}
      onchoose={(nights) => onchange({ nights })}
    />
    <NumberField
      label={t.fromNight}
      value={fromNight}
      min={1}
      max={CARD_LIMITS.night}
      onset={(fromNight) => onchange({ fromNight })}
    />
    <Switch
      label={t.hasLastNight}
      on={untilNight !== undefined}
      onflip={(isOn) => onchange({ untilNight: isOn ? Math.min(fromNight + 2, CARD_LIMITS.night) : undefined })}
    />
    {#if untilNight}
      <NumberField
        label={t.untilNight}
        value={untilNight}
        min={firstNightOf(ability)}
        max={CARD_LIMITS.night}
        onset={(untilNight) => onchange({ untilNight })}
      />
    {/if}
    <Switch
      label={t.noRepeat}
      hint={t.noRepeatHint}
      on={!!ability.noRepeat}
      onflip={(noRepeat) => onchange({ noRepeat })}
    />
    {#if canBeJoint(ability)}
      <Switch label={t.joint} hint={t.jointHint} on={!!ability.joint} onflip={(joint) => onchange({ joint })} />
    {/if}
  </Fold>
</div>

<style>
  .ability {
    --gap: 10px;
    padding: 4px 10px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .head {
    margin: 0 -8px -8px 0;
  }
</style>
