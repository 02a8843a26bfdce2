<script lang="ts">
  import { TEAMS, type Winner } from '../../../engine/forest/names';
  import type { Forest } from '../../../engine/forest/types';
  import type { PlayView } from '../../../room/view/types';
  import End from '../../screens/night-and-day/End.svelte';
  import { causeOf } from './formatters';
  import { game } from './table-game';
  import { t } from './words';

  const { play }: { play: PlayView<Forest> } = $props();
  const { board, turn } = $derived(play.now);
  const winner = $derived(turn.winner as Winner);
  const winners = $derived(board.animals.flatMap(({ role }, seat) => (role && TEAMS[role] === winner ? seat : [])));
</script>

<End {play} {game} title={t.winners[winner]} cause={causeOf(winner, board)} {winners} />
