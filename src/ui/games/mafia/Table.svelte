<script lang="ts">
  import { pilesFor } from '../../../engine/mafia/deck';
  import type { Mafia } from '../../../engine/mafia/types';
  import type { PlayProps } from '../../screens/game/screens';
  import Table from '../../screens/night-and-day/Table.svelte';
  import type { NightPicker } from '../../screens/night-and-day/types';
  import Card from './Card.svelte';
  import { hasWeights } from './cards/deck-facts';
  import type { NightChoice } from './night/choice.svelte';
  import Secrets from './night/Secrets.svelte';
  import Suits from './night/Suits.svelte';
  import { game } from './table-game';
  import { night as words, t } from './words';

  interface Props extends PlayProps<Mafia> {
    /** Given while this player has a move to make in the night. */
    choice?: NightChoice | null;
  }
  const { play, terms, choice = null }: Props = $props();

  const isWeighted = $derived(hasWeights(pilesFor(play.setup, play.names.length)));
  const ballotNote = $derived(terms.setup.secretBallot ? t.weightedTotals : t.weightedBallots);

  const meeting = (): NightPicker => ({
    question: words.meeting,
    prompt: words.meetingPrompt,
    holdHint: null,
    chosen: [],
    mayPick: () => false,
    pick: () => undefined,
    takeBack: null,
  });

  function pickerOf(choice: NightChoice): NightPicker {
    const { night, taps } = choice;
    const [hasSuit, isPair] = [night.form.suits.length > 0, night.form.seats === 2];
    return {
      question: t.nightQuestion,
      prompt: taps.seats[0] === night.seat ? words.selfPrompt : words.prompt(hasSuit, isPair),
      holdHint: hasSuit ? words.holdForSuits : t.holdAtNight,
      chosen: taps.seats,
      places: isPair ? words.places : undefined,
      mayPick: (seat) => choice.mayPick(seat),
      pick: (seat) => choice.pick(seat),
      takeBack: taps.suit || taps.seats.length > 0 ? () => choice.takeBack() : null,
    };
  }
</script>

<Table
  {play}
  {game}
  tie={terms.setup.tie}
  ballotNote={isWeighted ? ballotNote : undefined}
  picker={choice ? pickerOf(choice) : meeting()}
>
  {#snippet card()}<Card {play} />{/snippet}
  {#snippet nightSecrets()}{#if choice}<Secrets {play} {choice} />{/if}{/snippet}
  {#snippet nightTools()}{#if choice?.night.form.suits.length}<Suits {choice} />{/if}{/snippet}
</Table>
