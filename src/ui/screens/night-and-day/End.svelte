<script lang="ts" generics="S extends NightAndDay">
  import type { Seat } from '../../../engine/core';
  import type { PlayView } from '../../../room/view/types';
  import GameEnd from '../past-games/GameEnd.svelte';
  import type { NightAndDay, TableGame } from './types';

  interface Props {
    play: PlayView<S>;
    game: TableGame<S>;
    title: string;
    cause: string;
    winners: readonly Seat[];
  }
  const { play, game, title, cause, winners }: Props = $props();
  const t = $derived(game.words);
  const { board, turn, news } = $derived(play.now);

  const cast = $derived(
    game
      .seatsOf(board)
      .flatMap(({ role, gone }, seat) => {
        if (!role) return [];
        const { name, picture } = game.roleOf(play, role);
        const fate = (gone && t.gone[gone]) ?? t.stayed;
        return { name: play.names[seat] ?? '', picture, role: name, fate, won: winners.includes(seat) };
      })
      .sort((a, b) => Number(b.won) - Number(a.won)),
  );
  const verdictFor = (seat: Seat) => (winners.includes(seat) ? t.youWon : turn.winner === 'draw' ? null : t.youLost);
</script>

<GameEnd
  {play}
  {title}
  verdict={play.seat === null ? null : verdictFor(play.seat)}
  cause={[...news.flatMap((item) => game.tellNews(play, item) ?? []), cause].join(' ')}
  heading={t.whoWasWho}
  {cast}
/>
