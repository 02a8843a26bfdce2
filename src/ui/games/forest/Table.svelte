<!-- At night everyone taps one animal, whatever their role. -->
<script lang="ts">
  import type { Action } from '../../../engine/core';
  import type { Forest } from '../../../engine/forest/types';
  import { useRoom } from '../../room/open-room.svelte';
  import type { PlayProps } from '../../screens/game/screens';
  import NightSecrets from '../../screens/night-and-day/NightSecrets.svelte';
  import Table from '../../screens/night-and-day/Table.svelte';
  import type { NightPicker } from '../../screens/night-and-day/types';
  import Card from './Card.svelte';
  import { namesOf } from './formatters';
  import { game } from './table-game';
  import { t } from './words';

  const { play, terms }: PlayProps<Forest> = $props();
  const room = useRoom();

  const { index, view, voices, picks } = $derived(play.now);
  const voice = $derived(voices[0]);
  const offer = $derived(voice?.menu.actions[0]);
  const chosen = $derived(voice?.action.chosen?.on);
  const mates = $derived(view?.pack.filter((seat) => seat !== play.seat) ?? []);

  function declare(action: Action) {
    if (voice && action.on !== chosen) void room.player.declare(index, voice.seat, action);
  }

  const picker: NightPicker = $derived({
    question: t.nightQuestion,
    prompt: t.nightPrompt,
    holdHint: index > 0 ? t.holdAtNight : null,
    chosen: chosen === undefined ? [] : [chosen],
    mayPick: (seat) => offer?.on.includes(seat) ?? false,
    pick: (on) => offer && declare({ do: offer.do, on }),
    takeBack: chosen === undefined ? null : () => declare({ do: null }),
  });
</script>

<Table {play} {game} tie={terms.setup.tie} {picker}>
  {#snippet card()}<Card {play} setup={terms.setup} />{/snippet}
  {#snippet nightSecrets()}
    <NightSecrets {play}>
      {#if offer}<h2>{t.prompts[offer.do]}</h2>{/if}
      {#if mates.length > 0}<strong>{t.pack(namesOf(play, mates))}</strong>{/if}
      {#each picks as { seat, action } (seat)}
        {#if action.on !== undefined}<p>{t.picks(namesOf(play, [seat]), namesOf(play, [action.on]))}</p>{/if}
      {/each}
    </NightSecrets>
  {/snippet}
</Table>
