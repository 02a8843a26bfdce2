<!-- What this player's taps do tonight, and what their partners are up to. It is shown only while it is held. -->
<script lang="ts">
  import { abilityOf } from '../../../../engine/mafia/card';
  import type { Mafia, NightOffer } from '../../../../engine/mafia/types';
  import type { PlayView } from '../../../../room/view/types';
  import { actionIn } from '../../../screens/night-and-day/formatters';
  import NightSecrets from '../../../screens/night-and-day/NightSecrets.svelte';
  import { abilityName, abilityText } from '../cards/wording';
  import { namesOf, tellAction, tellPartners, tellPick } from '../formatters';
  import { night as words, t } from '../words';
  import type { NightChoice } from './choice.svelte';
  import { actionOf, barredRepeats, offerUnder } from './form';
  import SuitIcon from './SuitIcon.svelte';

  const { play, choice }: { play: PlayView<Mafia>; choice: NightChoice } = $props();
  const { night, taps } = $derived(choice);
  const { card, form, offers } = $derived(night);
  const { view, voices, picks } = $derived(play.now);

  const action = $derived(actionOf(night, taps));
  const partners = $derived(view && tellPartners(play, card, view));
  const suitsOf = (offer: NightOffer) => form.suits.filter((suit) => offerUnder(night, suit) === offer);
  const lastAction = $derived(actionIn(play.phases.slice(0, -1).findLast(({ turn }) => turn.phase.kind === 'night')));
</script>

<NightSecrets {play}>
  {#each offers as offer (offer.do)}
    {const ability = $derived(abilityOf(card, offer.do))}
    {const uses = $derived(view?.uses[offer.do])}
    {const barred = $derived(barredRepeats(night, offer, lastAction))}
    <div class="offer" data-offer={offer.do}>
      <h2 class="row">
        {#if offers.length > 1}
          {#each suitsOf(offer) as suit (suit)}<SuitIcon {suit} /><span class="unseen">
              {words.suits[suit]}:
            </span>{/each}
        {/if}
        <span dir="auto">{abilityName(ability)}</span>
      </h2>
      <p class="small">
        {#if offers.length === 1 && form.suits.length > 0}<strong>{words.anySuit}.</strong>{/if}
        {abilityText(ability, card)}
        {#if uses !== undefined}<strong class="uses">{words.left(uses)}</strong>{/if}
        {#if barred.length > 0}<strong>{words.barred(namesOf(play, barred))}</strong>{/if}
      </p>
    </div>
  {/each}
  {#each voices[0]?.menu.actions ?? [] as { do: id, unavailable } (id)}
    {#if unavailable}
      <p class="dim small">
        <span dir="auto">{abilityName(abilityOf(card, id))}</span>: {words.unavailable[unavailable]}
      </p>
    {/if}
  {/each}
  {#if action.do !== null}
    <p class="move good">{t.yourMove(tellAction(play, card, action))}</p>
  {:else if taps.seats[0] === night.seat && offerUnder(night, taps.suit)?.on.includes(night.seat) === false}
    <p class="move good">{words.staysHome}</p>
  {/if}
  {#if partners}
    <div class="small">
      <p><strong>{partners}</strong></p>
      {#each picks as pick (pick.seat)}
        {#if pick.action.do !== null}<p>{namesOf(play, [pick.seat])}: {tellPick(play, card, pick.action)}</p>{/if}
      {/each}
    </div>
  {/if}
</NightSecrets>

<style>
  .offer p {
    line-height: 1.25;
  }
  h2 {
    --row-gap: 6px;
    justify-content: center;
    margin-bottom: 2px;
  }
  strong {
    color: var(--accent);
  }
  .uses {
    white-space: nowrap;
  }
  .move {
    font-weight: 700;
    line-height: 1.25;
  }
</style>
