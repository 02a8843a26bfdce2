<script lang="ts">
  import { ballotWeightOf, CARD_LIMITS, KNOWS, showsAs, TEAMS, type OwnCard } from '../../../../engine/mafia/card';
  import Fold from '../../../kit/Fold.svelte';
  import { teamName } from '../cards/wording';
  import Chips from './Chips.svelte';
  import NumberField from './NumberField.svelte';
  import { cardEditor as t } from './words';

  const { card, onchange }: { card: OwnCard; onchange: (fields: Partial<OwnCard>) => unknown } = $props();
  const changed = $derived(
    (['showsAs', 'knows', 'ballotWeight', 'survives'] as const).filter((trait) => trait in card),
  );
</script>

<Fold gist={changed.map((trait) => t[trait]).join(' · ') || t.traitsHint} isSet={changed.length > 0}>
  {#snippet heading()}<strong>{t.traits}</strong>{/snippet}
  <Chips
    label={t.showsAs}
    options={TEAMS}
    nameOf={teamName}
    chosen={[showsAs(card)]}
    onchoose={(showsAs) => onchange({ showsAs })}
  />
  <Chips
    label={t.knows}
    options={KNOWS}
    nameOf={(whom) => t.known[whom]}
    chosen={[card.knows ?? 'nobody']}
    onchoose={(knows) => onchange({ knows })}
  />
  <NumberField
    label={t.ballotWeight}
    value={ballotWeightOf(card)}
    min={0}
    max={CARD_LIMITS.ballotWeight}
    onset={(ballotWeight) => onchange({ ballotWeight })}
  />
  <NumberField
    label={t.survives}
    value={card.survives ?? 0}
    min={0}
    max={CARD_LIMITS.survives}
    onset={(survives) => onchange({ survives })}
  />
</Fold>
