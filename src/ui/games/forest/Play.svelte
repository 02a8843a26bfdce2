<script lang="ts">
  import type { Forest } from '../../../engine/forest/types';
  import Frame from '../../screens/play/Frame.svelte';
  import { preload } from '../../kit/preload';
  import ReadyDock from '../../screens/play/ReadyDock.svelte';
  import type { PlayProps } from '../../screens/game/screens';
  import Intro from '../../screens/welcome/Intro.svelte';
  import { PORTRAITS } from './art';
  import Card from './Card.svelte';
  import End from './End.svelte';
  import History from './History.svelte';
  import Rules from './Rules.svelte';
  import Table from './Table.svelte';
  import { t } from './words';

  const { play, terms }: PlayProps<Forest> = $props();
  preload(Object.values(PORTRAITS));
  const { now } = $derived(play);
  const isNight = $derived(now.turn.phase.kind === 'night');
  const isLastWords = $derived(now.turn.phase.kind === 'last-words');
  const voice = $derived(now.voices[0]);
  const move = $derived(voice?.[isNight ? 'action' : 'ballot'].last);
  const isTakenBack = $derived(move && ('vote' in move.value ? move.value.vote : move.value.do) === null);
  const progress = $derived(isTakenBack && move?.progress === 'accepted' ? undefined : move?.progress);
  const hint = $derived(
    voice?.ready.chosen ? (isNight ? t.nobodyPicked : t.abstaining) : isNight ? t.pickOne : t.voteOrNot,
  );
</script>

<Frame
  {play}
  pace={terms.pace}
  speaker={play.seat}
  silence={voice ? (isLastWords ? t.floorSilence : t.nightSilence) : t.goneSilence}
>
  {#snippet table()}
    {#if now.turn.winner}<End {play} />{:else}<Table {play} {terms} />{/if}
  {/snippet}
  {#snippet dock()}
    <ReadyDock phase={now} {voice} {progress} hint={isLastWords ? '' : hint} />
  {/snippet}
  {#snippet history()}<History {play} />{/snippet}
  {#snippet rules()}
    <Intro {terms} players={play.names.length} />
    <Rules {terms} players={play.names.length} />
  {/snippet}
  {#snippet card()}<Card {play} setup={terms.setup} />{/snippet}
</Frame>
