<!-- Fills in the fields that an offer lists. Nothing is sent until it is confirmed: at night a change sends the action to the back of the queue. -->
<script lang="ts">
  import type { CabinOffer } from '../../../engine/cabin';
  import { ACTION_FIELDS, type Action, type Seat } from '../../../engine/core';
  import Banner from '../../kit/Banner.svelte';
  import Choices from '../../kit/Choices.svelte';
  import Seats from './Seats.svelte';
  import type { Play } from './formatters';
  import { moves } from './words';

  interface Props {
    play: Play;
    offer: CabinOffer;
    onconfirm: (action: Action) => void;
  }
  const { play, offer, onconfirm }: Props = $props();

  let fields = $state.raw<Omit<Action, 'do'>>({});
  const set = (change: typeof fields) => (fields = { ...fields, ...change });
  const action = $derived({ do: offer.do, ...fields });
  const missing = $derived(ACTION_FIELDS.find((field) => offer[field] && fields[field] === undefined));

  const wasTried = (seat: Seat | undefined) => offer.tried?.some((tried) => tried === seat);
  const ranked = $derived(fields.prefer ?? []);
  const rank = (seat: Seat) =>
    set({ prefer: ranked.includes(seat) ? ranked.filter((other) => other !== seat) : [...ranked, seat] });

  function placeOf(seat: Seat) {
    const count = ranked.indexOf(seat) + 1;
    return count > 0 ? { badge: { count, label: moves.rank(count) } } : {};
  }
</script>

{#if offer.on}
  <h3 class="eyebrow">{moves.on}</h3>
  <Seats
    {play}
    label={moves.on}
    seats={offer.on}
    chosen={[fields.on]}
    marks={(seat) => (wasTried(seat) ? { caption: moves.tried } : {})}
    onpick={(on) => set({ on })}
  />
{/if}
{#if offer.to && fields.on !== undefined}
  <h3 class="eyebrow" {@attach (heading) => heading.scrollIntoView()}>{moves.to}</h3>
  <Seats {play} label={moves.to} seats={offer.to} chosen={[fields.to]} onpick={(to) => set({ to })} />
{/if}
{#if offer.prefer}
  <div>
    <h3 class="eyebrow">{moves.prefer}</h3>
    <p class="dim small">{moves.preferHint}</p>
  </div>
  <Seats {play} label={moves.prefer} seats={offer.prefer} chosen={ranked} marks={placeOf} onpick={rank} />
{/if}

<div class="stack foot">
  {#if offer.delta}
    <h3 class="eyebrow">{moves.delta}</h3>
    <Choices
      label={moves.delta}
      options={offer.delta.map((value) => ({ value, label: moves.trustBy(value) }))}
      chosen={fields.delta ?? null}
      onchoose={(delta) => set({ delta })}
    />
  {/if}
  {#if offer.timer}
    <h3 class="eyebrow">{moves.timer}</h3>
    <Choices
      label={moves.timer}
      options={offer.timer.map((value) => ({ value, label: String(value) }))}
      chosen={fields.timer ?? null}
      onchoose={(timer) => set({ timer })}
    />
  {/if}
  {#if offer.doubtful || wasTried(fields.on)}<Banner title={moves.triedWarning} text={moves.triedHint} />{/if}
  <button class="button primary" disabled={missing !== undefined} onclick={() => onconfirm(action)}>
    {missing ? moves.missing[missing] : moves.confirm}
  </button>
</div>

<style>
  .foot {
    --gap: 8px;
    position: sticky;
    bottom: 0;
    margin: -6px -6px -12px;
    padding: 10px 6px 12px;
    background: var(--surface);
    box-shadow: 0 -10px 10px -4px var(--surface);
  }
  .button:disabled {
    border-color: var(--line);
  }
</style>
