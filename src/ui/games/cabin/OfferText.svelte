<!-- An action as it is on offer now: where it comes from, how much is left, and what stands in its way. -->
<script lang="ts">
  import type { CabinOffer, Season } from '../../../engine/cabin';
  import ActionText from './ActionText.svelte';
  import { moves, roles } from './words';

  const { offer, season, isPartners }: { offer: CabinOffer; season: Season; isPartners: boolean } = $props();
  const remarks = $derived(
    [
      offer.do === 'listen' && moves.factSide[season.factShowsSide ? 'shown' : 'hidden'],
      offer.do === 'dreamcatcher' && moves.dreamcatcher[season.dreamcatcherLasts ? 'lasts' : 'oneDay'],
      offer.from && roles[offer.from].name,
      offer.charges !== undefined && moves.charges(offer.charges),
      offer.doubtful && moves.tried,
    ].filter(Boolean),
  );
</script>

<span>
  <ActionText action={offer.do} />
  {#if remarks.length > 0}<span class="small remark">{remarks.join(' · ')}</span>{/if}
  {#if offer.unavailable}
    <span class="small bad remark">
      {moves.reasons[offer.unavailable]}
      {offer.returns === undefined ? '' : moves.returns(offer.returns)}
    </span>
  {:else if isPartners}
    <span class="small bad remark">{moves.partnerHasIt}</span>
  {/if}
</span>

<style>
  span {
    display: block;
  }
  .remark {
    font-weight: 700;
  }
</style>
