<!-- The players who have missed moves, the longest absent first, and what can be done about each. -->
<script lang="ts">
  import Replace from 'lucide-static/icons/replace.svg?icon';
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg?icon';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Seat } from '../../../engine/core';
  import type { Overview } from '../../../room/view/master-types';
  import type { PlayView } from '../../../room/view/types';
  import { master as t } from '../../locales/master';
  import { useRoom } from '../../room/open-room.svelte';
  import { pending } from '../../room/pending';
  import { useGame } from '../game/catalog';
  import Avatar from '../members/Avatar.svelte';
  import HandSeatSheet from '../recovery/HandSeatSheet.svelte';
  import { absentees } from './absentees';

  const { play, overview }: { play: PlayView; overview: Overview } = $props();
  const room = useRoom();
  const { screens } = useGame();
  const missing = $derived(absentees(play, overview.seats));
  const beingReplaced = $derived(
    [...pending(room.view, 'handSeat'), ...pending(room.view, 'handSeatToBot')].map(({ seat }) => seat),
  );
  let replacing = $state<Seat | null>(null);
  const close = () => (replacing = null);

  /** A seat gets one warning a phase. The view has it only a moment after the tap, so this bridges the gap. */
  const justWarned = new SvelteSet<string>();
  const markOf = (seat: Seat) => `${play.now.index}/${seat}`;
  const isWarned = (seat: Seat) => play.now.threads.some((line) => line.isWarning && line.with === seat);
  const mayWarn = (seat: Seat) => !justWarned.has(markOf(seat)) && !isWarned(seat);

  async function warn(seat: Seat) {
    if (!mayWarn(seat)) return;
    const mark = markOf(seat);
    justWarned.add(mark);
    if (!(await room.player.warn(seat))) justWarned.delete(mark);
  }
</script>

{#if missing.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{t.missing}</h2>
    <ul class="stack" aria-label={t.missing}>
      {#each missing as { seat, missed, missedInARow, lastSeen, isEmpty } (seat)}
        {const name = $derived(play.names[seat] ?? '')}
        {const seenIn = $derived(play.phases[lastSeen ?? -1])}
        {const isAway = $derived(isEmpty || missedInARow > 0)}
        {const streak = $derived(!isAway ? t.isBack : missedInARow > 1 && t.inARow(missedInARow))}
        <li class={{ away: isAway }}>
          <div class="row who">
            <Avatar {name} place={seat} size={32} />
            <p class="small grow">
              <strong><bdi>{name}</bdi></strong>
              <span>{[missed > 0 && t.missed(missed), streak].filter(Boolean).join(' · ')}</span>
              {#if isAway}
                <span class="dim seen">
                  {isEmpty ? t.seatIsEmpty : seenIn ? t.lastSeen(screens.titleOf(seenIn)) : t.neverSeen}
                </span>
              {/if}
            </p>
          </div>
          <div class="row">
            {#if !isEmpty}
              <button class="button quiet small" aria-disabled={!mayWarn(seat)} onclick={() => warn(seat)}>
                <TriangleAlert size={16} />{isWarned(seat) ? t.warned : t.warn}
              </button>
            {/if}
            {#if room.view.isOrganiser}
              {const isAsked = $derived(beingReplaced.includes(seat))}
              <button class="button quiet small" disabled={isAsked} onclick={() => (replacing = seat)}>
                <Replace size={16} />{isAsked ? t.replacing : t.replace}
              </button>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
    {#if !room.view.isOrganiser}<p class="dim small">{t.onlyOrganiser}</p>{/if}
  </section>
{/if}
{#if replacing !== null}<HandSeatSheet {play} seat={replacing} suggests onclose={close} ondone={close} />{/if}

<style>
  section,
  ul {
    --gap: 6px;
  }
  li {
    --row-gap: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    padding-inline: 10px 2px;
    border: 1px solid var(--raised);
    border-radius: 14px;
  }
  .away {
    border-color: color-mix(in srgb, var(--bad) 45%, transparent);
    background: color-mix(in srgb, var(--bad) 9%, var(--night));
  }
  .who {
    --row-gap: 10px;
    flex: 1 1 240px;
    padding-top: 6px;
    line-height: 1.3;
  }
  strong {
    margin-right: 4px;
  }
  .seen {
    display: block;
    font-size: 0.78rem;
  }
  .button[aria-disabled='true'] {
    color: var(--dim);
    cursor: default;
  }
</style>
