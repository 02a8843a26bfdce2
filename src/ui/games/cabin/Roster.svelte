<!-- Everyone's trust. It never shows who is online: a clone and its cloner would come and go together. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import Lock from 'lucide-static/icons/lock-keyhole.svg?icon';
  import Skull from 'lucide-static/icons/skull.svg?icon';
  import { nomineesOn, type PublicTally } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import Name from '../../kit/Name.svelte';
  import { widestWord } from '../../kit/word-width';
  import { play as playWords } from '../../locales/room';
  import Avatar from '../../screens/members/Avatar.svelte';
  import Pips from './Pips.svelte';
  import Weight from './Weight.svelte';
  import type { Play } from './formatters';
  import { roles, t } from './words';

  /** A word wider than this, in em, is shortened rather than widen every cell. */
  const WIDEST_WORD = 7;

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
  const words = $derived(rest.flatMap(([seat, { role }]) => [play.names[seat] ?? '', role ? roles[role].name : '']));
  const widest = $derived(Math.min(WIDEST_WORD, Math.max(...words.map(widestWord))));
</script>

{#if rest.length > 0}
  <div>
    <h2 class="eyebrow">{title}</h2>
    <ul class={{ portraits: hasPortraits, weighed: weighed.length > 0 }} style:--word={widest} aria-label={title}>
      {#each rest as [seat, { alive, trust, role, side }] (seat)}
        {const isLocked = $derived(board.closet.includes(seat))}
        <li class={{ dead: !alive, locked: isLocked, mine: seat === play.seat }}>
          {#if hasPortraits}<Avatar name={play.names[seat] ?? ''} place={seat} size={28} />{/if}
          <span class="name"><Name name={play.names[seat] ?? ''} /></span>
          <span class={['state', { bad: isLocked || side === 'baddies' }]}>
            {#if !alive}
              <span class="unseen">{t.dead}</span>
              {#if role}<Name name={roles[role].name} />{:else}<Skull size={12} />{/if}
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
    --smallest: 0.8em;
    /* Up to four columns, each wide enough for the longest word at 11 px. */
    grid-template-columns: repeat(
      auto-fill,
      minmax(max(var(--cell, 22%), var(--word) * 11px + var(--beside, 10px)), 1fr)
    );
    gap: 3px;
    margin-top: 3px;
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
    --cell: 104px;
  }
  .portraits {
    --beside: 38px;
  }
  .portraits.weighed {
    --cell: 134px;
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
  .mine .name {
    color: var(--accent);
  }
  .locked {
    background: repeating-linear-gradient(90deg, var(--night) 0 9px, var(--raised) 9px 12px);
  }
  .dead {
    background: none;
    color: var(--dim);
  }
  .dead .name :global(bdi) {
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
    min-height: 13px;
    font-size: 0.68rem;
  }
</style>
