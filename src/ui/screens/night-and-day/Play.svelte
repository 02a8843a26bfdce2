<!-- A game of nights and votes in play: its sections, and the dock that follows this player's move. -->
<script lang="ts" generics="S extends NightAndDay">
  import type { Snippet } from 'svelte';
  import type { Progress } from '../../../room/view/types';
  import type { PlayProps } from '../game/screens';
  import Frame from '../play/Frame.svelte';
  import ReadyDock from '../play/ReadyDock.svelte';
  import Intro from '../welcome/Intro.svelte';
  import { progressOf } from './progress';
  import History from './History.svelte';
  import type { NightAndDay, TableGame } from './types';

  interface Props extends PlayProps<S> {
    game: TableGame<S>;
    /** What the dock shows at night. The hint stands in for the progress until there is any. */
    night: { progress: Progress | undefined; hint: string; hasNoMove?: boolean };
    /** The open phase, or the end. */
    table: Snippet;
    rulebook: Snippet;
    card: Snippet;
  }
  const { play, terms, game, night, table, rulebook, card }: Props = $props();
  const t = $derived(game.words);
  const { now } = $derived(play);
  const isLastWords = $derived(now.turn.phase.kind === 'last-words');
  const voice = $derived(now.voices[0]);
  const dayHint = $derived(isLastWords ? '' : voice?.ready.chosen ? t.abstaining : t.voteOrNot);
  const status = $derived(
    now.turn.phase.kind === 'night' ? night : { progress: progressOf(voice?.ballot), hint: dayHint },
  );
</script>

<Frame
  {play}
  pace={terms.pace}
  speaker={play.seat}
  silence={voice ? (isLastWords ? t.floorSilence : t.nightSilence) : t.goneSilence}
  {table}
  {card}
>
  {#snippet dock()}<ReadyDock phase={now} {voice} {...status} />{/snippet}
  {#snippet history()}<History {play} {game} />{/snippet}
  {#snippet rules()}
    <Intro {terms} players={play.names.length} />
    {@render rulebook()}
  {/snippet}
</Frame>
