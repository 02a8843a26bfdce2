<!-- The vote of a night or a morning, as everyone sees it. -->
<script lang="ts">
  import { effectOfAnswer, silenceInVote, type PublicTally, type Setup } from '../../../engine/cabin';
  import BallotBox from './BallotBox.svelte';
  import OpenBallots from './OpenBallots.svelte';
  import { tellStanding } from './standing';
  import { owesVote } from './todo';
  import type { Voice } from './voices';
  import type { Play } from './formatters';
  import { moves } from './words';

  interface Props {
    play: Play;
    setup: Setup;
    voice: Voice | undefined;
    tally: PublicTally | null;
  }
  const { play, setup, voice, tally }: Props = $props();
  const { board } = $derived(play.now);
  const { question } = $derived(board);
  const [title, hint] = $derived.by(() => {
    if (!question) return [moves.firstVote, moves.firstVoteHint];
    if (effectOfAnswer(board, question) === 'nobody') return [moves.noVote, moves.noVoteHint];
    const hidesTrust = board.characters.some(({ trust }) => trust === null);
    if (!tally) return [moves.secondVote[question], hidesTrust ? moves.hiddenWeights : moves.secondVoteHint];
    return [moves.secondVote[question], moves.weightsHint[silenceInVote(question, setup)]];
  });
</script>

<section class="stack" aria-label={title} data-undecided={owesVote(voice) ? '' : undefined}>
  <div>
    <h2>{title}</h2>
    <p class="dim small">{hint}</p>
    {#if tally}<p class="small standing">{tellStanding(play, board, tally)}</p>{/if}
  </div>
  {#if voice && voice.menu.ballot.length > 0}
    <BallotBox {play} {voice} {tally} label={moves.yourVote} />
  {/if}
  <OpenBallots {play} phase={play.now} />
</section>

<style>
  section {
    --gap: 8px;
  }
  h2 {
    font-size: 1.25rem;
  }
  p {
    line-height: 1.3;
  }
  .standing {
    margin-top: 4px;
    font-weight: 700;
  }
</style>
