<!-- The vote of a night or a morning, as everyone sees it. -->
<script lang="ts">
  import { effectOfAnswer } from '../../../engine/cabin';
  import BallotBox from './BallotBox.svelte';
  import OpenBallots from './OpenBallots.svelte';
  import { voteOf, type Voice } from './voices';
  import type { Play } from './formatters';
  import { moves } from './words';

  const { play, voice }: { play: Play; voice: Voice | undefined } = $props();
  const { board } = $derived(play.now);
  const { question } = $derived(board);
  const [title, hint] = $derived.by(() => {
    if (!question) return [moves.firstVote, moves.firstVoteHint];
    if (effectOfAnswer(board, question) === 'nobody') return [moves.noVote, moves.noVoteHint];
    return [moves.secondVote[question], moves.secondVoteHint];
  });
</script>

<section class="stack" aria-label={title} data-undecided={voice && voteOf(voice) === null ? '' : undefined}>
  <div>
    <h2>{title}</h2>
    <p class="dim small">{hint}</p>
  </div>
  {#if voice && voice.menu.ballot.length > 0}<BallotBox {play} {voice} label={moves.yourVote} />{/if}
  <OpenBallots {play} phase={play.now} />
</section>

<style>
  section {
    --gap: 8px;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
