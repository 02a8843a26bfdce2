<!-- Everyone's trust. It never shows who is online: a clone and its cloner would come and go together. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import Lock from 'lucide-static/icons/lock-keyhole.svg?icon';
  import Skull from 'lucide-static/icons/skull.svg?icon';
  import { nomineesOn, type PublicTally } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import { play as playWords } from '../../locales/room';
  import Avatar from '../../screens/members/Avatar.svelte';
  import Pips from './Pips.svelte';
  import Weight from './Weight.svelte';
  import type { Play } from './formatters';
  import { roles, t } from './words';

  const SHORT_NAME = 9;

  const { play, tally, listed }: { play: Play; tally: PublicTally | null; listed: Seat[] } = $props();
  const { board, ready } = $derived(play.now);
  const rest = $derived([...board.characters.entries()].filter(([seat]) => !listed.includes(seat)));
  /** Besides the nominees, someone who can't be let out may have the weight of their own silence. */
  const weighed = $derived(
    rest
      .map(([seat]) => seat)
      .filter((seat) => tally && (nomineesOn(board).includes(seat) || tally.weights[seat]?.total)),
  );
  const hidesTrust = $derived(board.characters.some(({ trust }) => trust === null));
  const title = $derived(listed.length > 0 ? t.theRest : hidesTrust ? t.hiddenTrust : t.everyonesTrust);
  const hasPortraits = $derived(play.characters.some(({ portrait }) => portrait));
  const isWide = $derived(hasPortraits || play.names.some((name) => name.length > SHORT_NAME));
</script>

{#if rest.length > 0}
  <div>
    <h2 class="eyebrow">{title}</h2>
    <ul class={{ wide: isWide, portraits: hasPortraits, weighed: weighed.length > 0 }} aria-label={title}>
      {#each rest as [seat, { alive, trust, role, side }] (seat)}
        {const isLocked = $derived(board.closet.includes(seat))}
        <li class={{ dead: !alive, locked: isLocked, mine: seat === play.seat }}>
          {#if hasPortraits}<Avatar name={play.names[seat] ?? ''} place={seat} size={28} />{/if}
          <bdi class="clip">{play.names[seat]}</bdi>
          <span class={['state', { bad: isLocked || side === 'baddies' }]}>
            {#if !alive}
              <Skull size={12} /><span class="unseen">{t.dead}</span>
              {#if role}<span class="clip">{roles[role].name}</span>{/if}
            {:else}
              <Pips {trust} />
              {#if isLocked}
                <Lock size={12} /><span class="unseen">{t.inCloset}</span>
              {:else if ready.includes(seat)}
                <span class="good tick"><Check size={12} /></span><span class="unseen">{playWords.isReady}</span>
              {/if}
              {#if tally && weighed.includes(seat)}<Weight {tally} {seat} />{/if}
            {/if}
          </span>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 3px;
    margin-top: 3px;
  }
  .wide {
    grid-template-columns: repeat(3, 1fr);
  }
  li {
    position: relative;
    display: grid;
    padding: 2px 3px 3px 7px;
    border-radius: 9px;
    background: var(--night);
    font-size: 0.82rem;
    font-weight: 700;
    line-height: 1.25;
  }
  .portraits,
  .weighed {
    grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  }
  .portraits.weighed {
    grid-template-columns: repeat(auto-fill, minmax(134px, 1fr));
  }
  .weighed li {
    padding-bottom: 5px;
  }
  .portraits li {
    grid-template-columns: auto 1fr;
    column-gap: 4px;
    padding-left: 3px;
  }
  .portraits :global(.avatar) {
    grid-row: span 2;
    align-self: center;
  }
  .dead :global(.avatar) {
    filter: grayscale(1) brightness(0.7);
  }
  .mine {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .mine bdi {
    color: var(--accent);
  }
  .locked {
    background: repeating-linear-gradient(90deg, var(--night) 0 9px, var(--raised) 9px 12px);
  }
  .dead {
    background: none;
    color: var(--dim);
  }
  .dead bdi {
    text-decoration: line-through;
  }
  .tick {
    --icon-stroke: 4;
    display: flex;
  }
  .state {
    display: flex;
    gap: 4px;
    align-items: center;
    height: 13px;
    font-size: 0.68rem;
  }
</style>
