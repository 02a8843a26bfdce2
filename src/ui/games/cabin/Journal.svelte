<!-- This player's moves that counted, each with what came of it. -->
<script lang="ts">
  import type { Setup } from '../../../engine/cabin';
  import PrivateLine from '../../screens/play/PrivateLine.svelte';
  import { daysOf } from './days';
  import { canAct } from './voices';
  import { tellNotices } from './notices';
  import { kindOf, tellAction, tellChoice, type Phase, type Play } from './formatters';
  import { moves, t } from './words';

  const { play, setup }: { play: Play; setup: Setup } = $props();

  const movesIn = (phase: Phase) =>
    phase.voices.flatMap((voice) => {
      const { seat, ballot, action } = voice;
      const vote = ballot.stands?.vote ?? null;
      const whose = seat === play.seat ? moves.yourVote : moves.cloneVote;
      const lines = vote === null ? [] : [`${whose}: ${tellChoice(play, phase.board, vote)}`];
      if (action.stands?.do) return [...lines, t.youChose(tellAction(play, action.stands))];
      return kindOf(phase) === 'day' && canAct(voice) ? [t.choseNothing] : lines;
    });

  const days = $derived(
    daysOf(play)
      .map(({ number, steps }) => ({
        number,
        entries: steps
          .map(({ phase, next }) => ({
            kind: kindOf(phase),
            made: movesIn(phase),
            told: tellNotices(play, next, setup.poltergeist),
          }))
          .filter(({ made, told }) => made.length + told.length > 0),
      }))
      .filter(({ entries }) => entries.length > 0),
  );
</script>

<p class="dim small">{t.journalHint}</p>
{#each days as { number, entries } (number)}
  <section class="card">
    <h2>{t.dayNumber(number)}</h2>
    {#each entries as { kind, made, told } (kind)}
      <div class="stack">
        <h3 class="eyebrow">{t.phases[kind]}</h3>
        {#each made as text, i (i)}<p>{text}</p>{/each}
        {#each told as text, i (i)}<PrivateLine {text} />{/each}
      </div>
    {/each}
  </section>
{:else}
  <p class="dim centered empty">{t.noJournal}</p>
{/each}

<style>
  div {
    --gap: 3px;
  }
  .empty {
    margin-top: 12dvh;
  }
</style>
