<!-- The card that a player holds in secret. What matters most comes first, since a long one has to be scrolled. -->
<script lang="ts">
  import { abilitiesOf } from '../../../engine/mafia/card';
  import { cardIn } from '../../../engine/mafia/deck';
  import type { Mafia } from '../../../engine/mafia/types';
  import type { PlayView } from '../../../room/view/types';
  import { isolated } from '../../locales/format';
  import RoleCard from '../../screens/play/RoleCard.svelte';
  import { PORTRAITS } from './art';
  import RuleLines from './cards/RuleLines.svelte';
  import { abilityName, cardName, cardText, goalText, teamName } from './cards/wording';
  import { dealtAt, tellPartners } from './formatters';
  import { t } from './words';

  const { play }: { play: PlayView<Mafia> } = $props();
  const { view } = $derived(play.now);
  const card = $derived(view && cardIn(play.setup, view.role));

  /** What has been spent. Until then the rule text says it all. */
  const stock = $derived.by(() => {
    if (!view || !card) return [];
    const uses = abilitiesOf(card).flatMap((ability) => {
      const left = view.uses[ability.id];
      return left === undefined || left === ability.uses ? [] : t.usesLeft(isolated(abilityName(ability)), left);
    });
    return view.survives < (card.survives ?? 0) ? [...uses, t.survivesLeft(view.survives)] : uses;
  });
</script>

{#if view && card}
  {const partners = $derived(tellPartners(play, card, view))}
  <RoleCard
    picture={PORTRAITS[card.portrait]}
    name={cardName(card)}
    side={teamName(card.team)}
    goal={goalText(card, dealtAt(play))}
    height={660}
  >
    {#if partners}<p class="fact">{partners}</p>{/if}
    <div class="rules small"><RuleLines {card} /></div>
    {#if stock.length > 0}<p class="fact good">{stock.join(' ')}</p>{/if}
    {#if cardText(card)}<p class="colour dim small" dir="auto">{cardText(card)}</p>{/if}
  </RoleCard>
{/if}

<style>
  p,
  .rules {
    line-height: 1.25;
  }
  .fact {
    font-weight: 700;
  }
  .colour {
    /* A table's own text may pile up accents, which would spill over the rules. */
    overflow: hidden;
    font-style: italic;
  }
</style>
