<script lang="ts">
  import { TEAMS, type Winner } from '../../../engine/forest/names';
  import type { Forest } from '../../../engine/forest/types';
  import type { PlayView } from '../../../room/view/types';
  import GameEnd from '../../screens/past-games/GameEnd.svelte';
  import { PORTRAITS } from './art';
  import { causeOf, tellNews } from './formatters';
  import { t } from './words';

  const { play }: { play: PlayView<Forest> } = $props();
  const { board, view, turn, news } = $derived(play.now);
  const winner = $derived(turn.winner as Winner);

  const cast = $derived(
    board.animals
      .flatMap(({ role, gone }, seat) =>
        role
          ? {
              name: play.names[seat] ?? '',
              picture: PORTRAITS[role],
              role: t.roles[role],
              fate: gone ? t.gone[gone] : t.stayed,
              won: TEAMS[role] === winner,
            }
          : [],
      )
      .sort((a, b) => Number(b.won) - Number(a.won)),
  );
  const cause = $derived(causeOf(winner, board));
</script>

<GameEnd
  {play}
  title={t.winners[winner]}
  verdict={view && winner !== 'draw' ? (view.team === winner ? t.youWon : t.youLost) : null}
  cause={[...news.flatMap((item) => tellNews(play, item) ?? []), cause].join(' ')}
  heading={t.whoWasWho}
  {cast}
/>
