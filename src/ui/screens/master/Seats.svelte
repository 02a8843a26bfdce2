<!-- What is pending, and every seat as it really stands in the open phase. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import type { Overview } from '../../../room/view/master-types';
  import type { PlayView } from '../../../room/view/types';
  import { master as t } from '../../locales/master';
  import { bots as botWords, play as playWords } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import type { Overseer } from '../game/overseer';
  import Avatar from '../members/Avatar.svelte';
  import Passages from '../story/Passages.svelte';

  interface Props {
    play: PlayView;
    overview: Overview;
    overseer: Overseer;
    onwrite: (seat: Seat) => void;
  }
  const { play, overview, overseer, onwrite }: Props = $props();
  const { screens } = useGame();
  const { state: hidden } = $derived(overview);
  const { ready, turn } = $derived(play.now);

  const rows = $derived(
    overview.seats.map((one, seat) => ({
      ...one,
      ...screens.cardOf(one.view, play.setup),
      ...overseer.seat(play, hidden, seat),
      name: play.names[seat] ?? '',
    })),
  );
  const pending = $derived(overseer.pending(play, hidden));
</script>

{#if pending.length > 0}<Passages passages={[{ heading: t.pending, lines: pending }]} cast={rows} />{/if}

<section class="stack">
  <div class="row">
    <h2 class="eyebrow grow">{t.seats}</h2>
    {#if !turn.winner}<span class="dim small">{playWords.readyCount(ready.length, turn.awaited.length)}</span>{/if}
  </div>
  <ul aria-label={t.seats}>
    {#each rows as { name, picture, role, side, ink, isOut, tags, action, vote, canMove }, seat (seat)}
      {const isReady = $derived(ready.includes(seat))}
      <li class={{ out: isOut }} style:--tone="var(--{ink})">
        <button aria-label={t.writeTo(name)} onclick={() => onwrite(seat)}>
          <Avatar {name} place={seat} size={38} mark={isReady ? 'ready' : null} />
        </button>
        <div>
          <p class="head">
            <strong class="whole"><bdi>{name}</bdi></strong>
            <span class="dim facts">{[...tags, ...(play.bots.includes(seat) ? [botWords.bot] : [])].join(' · ')}</span>
            {#if isReady}<span class="unseen">{playWords.isReady}</span>{/if}
          </p>
          <p class="role"><bdi>{role}</bdi> · {side}</p>
          {#if action}
            <p class="move">
              <span class="dim">{t.action}:</span>
              {screens.auditFormatters.action(play, action, { seat, state: hidden })}
            </p>
          {/if}
          {#if vote !== null}
            <p class="move"><span class="dim">{t.vote}:</span> {screens.auditFormatters.choice(play, hidden, vote)}</p>
          {/if}
          {#if canMove && !action && vote === null}<p class="move dim"><em>{t.noMove}</em></p>{/if}
        </div>
        <img src={picture} alt="" width="34" height="34" />
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --gap: 6px;
  }
  ul {
    display: grid;
    gap: 4px;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 44px 1fr auto;
    gap: 6px;
    align-items: center;
    padding: 5px 8px 5px 6px;
    border-left: 3px solid var(--tone);
    border-radius: 12px;
    background: var(--surface);
    line-height: 1.25;
  }
  button {
    display: grid;
    place-items: center;
    height: 44px;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
  }
  .role {
    color: var(--tone);
    font-size: 0.82rem;
    font-weight: 700;
  }
  .facts {
    font-size: 0.76rem;
  }
  .move {
    font-size: 0.85rem;
  }
  img {
    border-radius: 9px;
  }
  .out {
    border-color: var(--raised);
    background: none;
  }
  .out strong {
    color: var(--dim);
    text-decoration: line-through;
  }
  .out img,
  .out button {
    filter: saturate(0.45) brightness(0.8);
  }
</style>
