<script lang="ts">
  import type { Cabin } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import type { PlayProps } from '../../screens/game/screens';
  import GameEnd from '../../screens/past-games/GameEnd.svelte';
  import { portraitOf } from './art';
  import News from './News.svelte';
  import { events, roles, sides, t } from './words';

  const { play, terms }: PlayProps<Cabin> = $props();
  const { board, view, news } = $derived(play.now);
  const { end } = $derived(board);
  const lastDay = $derived({ ...play.now, news: news.filter(({ type }) => type !== 'ended') });

  const fateOf = (seat: Seat, alive: boolean) =>
    end?.clones.includes(seat) ? t.clone : !alive ? t.dead : board.closet.includes(seat) ? t.inCloset : null;

  const cast = $derived(
    board.characters
      .flatMap(({ role, side, alive }, seat) =>
        role && side
          ? {
              name: play.names[seat] ?? '',
              picture: portraitOf(role, side),
              role: roles[role].name,
              fate: [sides[side].one, fateOf(seat, alive)].filter(Boolean).join(' · '),
              won: side === end?.winner,
            }
          : [],
      )
      .sort((a, b) => Number(b.won) - Number(a.won)),
  );
</script>

{#if end}
  {#if terms.setup.name}<p class="centered season"><bdi>{terms.setup.name}</bdi></p>{/if}
  <GameEnd
    {play}
    title={sides[end.winner].wins}
    verdict={view && (view.side === end.winner ? t.youWon : t.youLost)}
    cause={events.endings[end.ending]}
    heading={t.whoWasWho}
    {cast}
  />
{/if}
{#if lastDay.news.length > 0}
  <section class="card">
    <h2>{t.dayNumber(board.day)}</h2>
    <News {play} phase={lastDay} />
  </section>
{/if}

<style>
  .season {
    margin-bottom: -12px;
    font: 1.15rem var(--display);
  }
</style>
