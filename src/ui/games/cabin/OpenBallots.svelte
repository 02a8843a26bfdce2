<script lang="ts">
  import Ballots from '../../screens/play/Ballots.svelte';
  import { tellChoice, type Phase, type Play } from './formatters';
  import { moves } from './words';

  const { play, phase }: { play: Play; phase: Phase } = $props();
  const ballots = $derived(
    phase.ballots.map(({ seat, vote }) => ({
      by: play.names[seat] ?? '',
      vote: tellChoice(play, phase.board, vote, moves.shortAnswers),
    })),
  );
</script>

{#if ballots.length > 0}<Ballots {ballots} />{/if}
