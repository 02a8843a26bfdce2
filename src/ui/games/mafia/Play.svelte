<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mafia } from '../../../engine/mafia/types';
  import { preload } from '../../kit/preload';
  import { useRoom } from '../../room/open-room.svelte';
  import type { PlayProps } from '../../screens/game/screens';
  import Play from '../../screens/night-and-day/Play.svelte';
  import { PORTRAITS } from './art';
  import Card from './Card.svelte';
  import End from './End.svelte';
  import { dealtAt } from './formatters';
  import { NightChoice } from './night/choice.svelte';
  import { nextStep } from './night/form';
  import Rules from './Rules.svelte';
  import { game } from './table-game';
  import Table from './Table.svelte';
  import { night as words } from './words';

  const { play, terms }: PlayProps<Mafia> = $props();
  const room = useRoom();
  preload(untrack(() => dealtAt(play)).map(({ portrait }) => PORTRAITS[portrait]));

  const voice = $derived(play.now.voices[0]);
  const whoseTurn = $derived(`${play.id}/${play.now.index}/${voice?.seat}`);
  const choice = $derived.by(() => {
    void whoseTurn;
    return untrack(() => NightChoice.open(room, play));
  });

  /** It goes by the taps and not by the action, which some cards have before the last tap. */
  const night = $derived.by(() => {
    if (!choice) return { progress: undefined, hint: '', hasNoMove: true };
    const { taps } = choice;
    const step = nextStep(choice.night.form, taps);
    if (step === null) return { progress: choice.isDeclaring ? undefined : voice?.action.last?.progress, hint: '' };
    const idle = taps.suit || taps.seats.length > 0 ? words.unfinished : words.noMove;
    return { progress: undefined, hint: voice?.ready.chosen ? idle : words.hints[step] };
  });
</script>

<Play {play} {terms} {game} {night}>
  {#snippet table()}
    {#if play.now.turn.winner}<End {play} />{:else}<Table {play} {terms} {choice} />{/if}
  {/snippet}
  {#snippet rulebook()}<Rules {terms} players={play.names.length} />{/snippet}
  {#snippet card()}<Card {play} />{/snippet}
</Play>
