<script lang="ts">
  import type { Mafia } from '../../../engine/mafia/types';
  import type { PlayView } from '../../../room/view/types';
  import End from '../../screens/night-and-day/End.svelte';
  import { causeOf, winnerTitle } from './formatters';
  import { game } from './table-game';

  const { play }: { play: PlayView<Mafia> } = $props();
  const { board, turn } = $derived(play.now);
  const winner = $derived(turn.winner ?? 'draw');
</script>

<End
  {play}
  {game}
  title={winnerTitle(play.setup, winner)}
  cause={causeOf(play, winner, board)}
  winners={board.winners}
/>
