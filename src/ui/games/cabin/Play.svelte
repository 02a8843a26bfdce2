<script lang="ts">
  import { untrack } from 'svelte';
  import { seasonOf, type Cabin } from '../../../engine/cabin';
  import { draftOf } from '../../app/draft';
  import Frame from '../../screens/play/Frame.svelte';
  import { preload } from '../../kit/preload';
  import { Privacy } from '../../screens/play/privacy.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import type { PlayProps } from '../../screens/game/screens';
  import Intro from '../../screens/welcome/Intro.svelte';
  import { BADDIE, PORTRAITS } from './art';
  import Card from './Card.svelte';
  import Dock from './Dock.svelte';
  import { Dossier } from './dossier.svelte';
  import End from './End.svelte';
  import History from './History.svelte';
  import Rules from './Rules.svelte';
  import SpeakAs from './SpeakAs.svelte';
  import { cloneVoice } from './voices';
  import Table from './Table.svelte';
  import type { Sleep } from './todo';
  import { t } from './words';

  const { play, terms }: PlayProps<Cabin> = $props();
  preload([...Object.values(PORTRAITS), BADDIE]);
  const { now } = $derived(play);
  const { setup, pace } = $derived(terms);
  const season = $derived(seasonOf(setup, play.names.length));
  const isLive = $derived(pace.kind === 'live');
  const room = useRoom();
  // People who share a phone each have notes of their own.
  const isShared = room.mode === 'pass' || (room.sharing !== null && !room.sharing.holder?.isMe);
  const dossier = new Dossier(untrack(() => (isShared ? `${play.id}/${play.seat}` : play.id)));

  const privacy = new Privacy(() => now.index);
  // In a live game a neighbour may be looking, and only a baddie has a clone.
  const showsClone = $derived(privacy.isShown || !isLive || room.mode !== undefined);
  const clone = $derived(cloneVoice(play)?.seat);
  // It is kept with the draft, or a line begun for the clone would come back from a reload in the cloner's own name.
  const chosenSpeaker = $derived(draftOf(room.id, `speaker/${play.id}/${play.seat}`));
  const speaker = $derived(clone !== undefined && chosenSpeaker.text === String(clone) ? clone : play.seat);

  const sleptIn = $derived(draftOf(room.id, `sleep/${play.id}/${play.seat}`));
  const sleep: Sleep = $derived({
    isChosen: sleptIn.text === String(now.index),
    choose: () => (sleptIn.text = String(now.index)),
  });

  const passesForAlive = $derived(play.seat !== null && now.board.characters[play.seat]?.alive === true);
  const { end } = $derived(now.board);
</script>

<Frame
  {play}
  {pace}
  {speaker}
  {passesForAlive}
  silence={now.view?.dead && !passesForAlive ? t.deadSilence : t.daySilence}
>
  {#snippet table()}
    {#if end}<End {play} {terms} />{:else}<Table {play} {terms} {privacy} {sleep} {showsClone} />{/if}
  {/snippet}
  {#snippet dock()}<Dock {play} {setup} {sleep} {isLive} {showsClone} />{/snippet}
  {#snippet chatTools()}
    <!-- It is never hidden while the next line would go out in the clone's name. -->
    {#if play.seat !== null && clone !== undefined && now.turn.speakers.includes(clone) && (showsClone || speaker === clone)}
      <SpeakAs {play} own={play.seat} {clone} {speaker} onchoose={(seat) => (chosenSpeaker.text = String(seat))} />
    {/if}
  {/snippet}
  {#snippet history()}<History {play} {setup} {dossier} />{/snippet}
  {#snippet rules()}
    <Intro {terms} players={play.names.length} />
    <Rules {terms} players={play.names.length} />
  {/snippet}
  {#snippet card()}<Card {play} {season} />{/snippet}
</Frame>
