<script lang="ts" module>
  import type { Seat } from '../../../engine/core';

  export interface Tile {
    seat: Seat;
    /** A small line under the name. */
    caption?: string | undefined;
    /** A count on the right, such as votes, with words for a screen reader. `isOwn`: it numbers this player's picks. */
    badge?: { count: number; label: string; isOwn?: boolean } | undefined;
    picture?: string | undefined;
    /** Out of the game. */
    faded?: boolean;
    /** A tile that can't be picked looks like one that can, so a screen's shape tells nothing of its owner's role. */
    pickable?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import Name from '../../kit/Name.svelte';
  import { bots as botWords, play as t } from '../../locales/room';
  import Avatar from '../members/Avatar.svelte';

  interface Props {
    play: PlayView;
    label: string;
    tiles: Tile[];
    chosen?: readonly unknown[];
    /** Whether to mark the seats that are not online. */
    presence?: boolean;
    onpick?: (seat: Seat) => unknown;
    /** Goes under each name. */
    detail?: Snippet<[Seat]>;
  }
  const { play, label, tiles, chosen = [], presence = false, onpick, detail }: Props = $props();

  /** Bots aren't labelled when the player is the only person at the table. */
  const marksBots = $derived(play.bots.length < play.names.length - 1);

  const holderOf = (seat: Seat) =>
    play.vacancies.some((empty) => empty.seat === seat)
      ? t.emptySeat
      : marksBots && play.bots.includes(seat) && botWords.bot;

  function markOf({ seat, faded }: Tile) {
    if (faded) return null;
    if (play.now.ready.includes(seat)) return 'ready';
    return presence && play.online.length > 0 && seat !== play.seat && !play.online.includes(seat) ? 'offline' : null;
  }
</script>

<div class="grid" role="group" aria-label={label}>
  {#each tiles as tile (tile.seat)}
    {const { seat, badge, picture, faded, pickable } = $derived(tile)}
    {const name = $derived(play.names[seat] ?? '')}
    {const mark = $derived(markOf(tile))}
    {const caption = $derived(
      [seat === play.seat && t.you, tile.caption ?? holderOf(seat)].filter(Boolean).join(' · '),
    )}
    <button
      class={['row', { faded }]}
      data-seat={seat}
      aria-pressed={chosen.includes(seat)}
      aria-disabled={!pickable}
      onclick={() => pickable && onpick?.(seat)}
    >
      <Avatar {name} place={seat} {picture} {mark} />
      <span class="grow words">
        <span class="name"><Name {name} /></span>
        {@render detail?.(seat)}
        {#if caption}<span class="caption dim clip">{caption}</span>{/if}
      </span>
      {#if badge}
        <span class={['badge', { isOwn: badge.isOwn }]} aria-hidden="true">{badge.count}</span><span class="unseen">
          {badge.label}
        </span>
      {/if}
      {#if mark}<span class="unseen">{mark === 'ready' ? t.isReady : t.offline}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  button {
    --row-gap: clamp(5px, 1.8vw, 8px);
    position: relative;
    min-height: var(--tile-height, 58px);
    padding: 2px 4px 2px var(--row-gap);
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
    text-align: start;
    transition:
      border-color 0.15s,
      background-color 0.15s;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 13%, var(--surface));
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .faded {
    border-color: var(--surface);
    background: none;
    color: var(--dim);
  }
  .faded :global(.avatar) {
    filter: saturate(0.45) brightness(0.8);
  }
  .faded .name :global(bdi) {
    text-decoration: line-through;
  }
  .words {
    display: grid;
    justify-items: start;
    line-height: 1.15;
  }
  .words > * {
    max-width: 100%;
  }
  .name {
    width: 100%;
    font-size: 0.95rem;
    font-weight: 700;
  }
  .caption {
    font-size: 0.75rem;
    line-height: 1.3;
  }
  .badge {
    position: absolute;
    top: -6px;
    right: -3px;
    min-width: 24px;
    border: 2px solid var(--night);
    border-radius: 12px;
    background: var(--bad);
    color: var(--night);
    font-size: 0.85rem;
    font-weight: 900;
    line-height: 20px;
    text-align: center;
  }
  .isOwn {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
