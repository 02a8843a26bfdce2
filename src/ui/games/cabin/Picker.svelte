<!-- The engine's menu: first an action, then whatever that action asks for. -->
<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg?icon';
  import { clashesWith, type Ability, type Group, type Season } from '../../../engine/cabin';
  import type { Action } from '../../../engine/core';
  import Sheet from '../../kit/Sheet.svelte';
  import Aim from './Aim.svelte';
  import OfferText from './OfferText.svelte';
  import { actionOf, type Voice } from './voices';
  import type { Play } from './formatters';
  import { moves } from './words';

  interface Props {
    play: Play;
    season: Season;
    voice: Voice;
    title: string;
    declare: (action: Action) => Promise<boolean>;
    /** Given at night, when anyone may choose to do nothing. */
    onsleep: (() => void) | undefined;
    onclose: () => void;
  }
  const { play, season, voice, title, declare, onsleep, onclose }: Props = $props();

  /** The top of the list is the same for everyone, for the sake of whoever sits next to them. */
  const ORDER: Group[] = ['common', 'role', 'copied', 'baddie'];

  const { actions } = $derived(voice.menu);
  let picked = $state<Ability | null>(null);
  const offer = $derived(actions.find((one) => one.do === picked));
  const isPartners = (action: Ability) => play.now.picks.some((pick) => clashesWith(action, pick.action));

  /** The button that was tapped is gone, so the focus and the scroll start again from the top. */
  function startFrom(element: HTMLElement) {
    element.focus();
    element.closest('dialog')?.scrollTo({ top: 0 });
  }

  function confirm(action: Action) {
    void declare(action);
    onclose();
  }

  function doNothing() {
    onsleep?.();
    onclose();
  }
</script>

<Sheet {title} {onclose} onback={offer && (() => (picked = null))}>
  {#if offer}
    <button class="button quiet back" onclick={() => (picked = null)} {@attach startFrom}>
      <ChevronLeft size={18} />{moves.allActions}
    </button>
    <OfferText {offer} {season} isPartners={isPartners(offer.do)} />
    <Aim {play} {offer} onconfirm={confirm} />
  {:else}
    {#if onsleep}
      <p class="dim small">{moves.nightOrder}</p>
      <button class="offer" onclick={doNothing}><strong>{moves.sleep}</strong></button>
    {/if}
    {#each ORDER.filter((group) => actions.some((one) => one.group === group)) as group (group)}
      <section class="stack">
        <h3 class="eyebrow">{moves.groups[group]}</h3>
        {#each actions.filter((one) => one.group === group) as one (one.do)}
          <button
            class="offer"
            data-action={one.do}
            aria-current={one.do === actionOf(voice)}
            aria-disabled={one.unavailable !== undefined}
            onclick={() => one.unavailable ?? (picked = one.do)}
          >
            <OfferText offer={one} {season} isPartners={isPartners(one.do)} />
          </button>
        {/each}
      </section>
    {:else}
      <p class="dim">{moves.noActions}</p>
    {/each}
  {/if}
</Sheet>

<style>
  section {
    --gap: 6px;
  }
  .back {
    justify-self: start;
    gap: 2px;
    margin: -16px 0 -10px -14px;
  }
  .offer {
    padding: 9px 12px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--raised);
    text-align: start;
  }
  [aria-current='true'] {
    border-color: var(--accent);
  }
  [aria-disabled='true'] {
    border-style: dashed;
    background: none;
    color: var(--dim);
    cursor: default;
  }
</style>
