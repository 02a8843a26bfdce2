<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cabin } from '../../engine/cabin';
  import type { Seat } from '../../engine/core';
  import Frame from '../play/Frame.svelte';
  import { preload } from '../play/preload';
  import { useRoom } from '../room/open-room.svelte';
  import type { PlayProps } from '../screens';
  import { BADDIE, PORTRAITS, SCENES } from './art';
  import Card from './Card.svelte';
  import { keepCloneReady } from './clone-ready.svelte';
  import Dock from './Dock.svelte';
  import { Dossier } from './dossier.svelte';
  import End from './End.svelte';
  import History from './History.svelte';
  import Rules from './Rules.svelte';
  import SpeakAs from './SpeakAs.svelte';
  import { cloneVoice } from './standing';
  import Table from './Table.svelte';
  import { headlines, kindOf, tellNews, titleOf } from './telling';
  import { t } from './words/screens';

  const { play, terms }: PlayProps<Cabin> = $props();
  preload([...Object.values(PORTRAITS), BADDIE]);
  const { now } = $derived(play);
  const { setup, pace } = $derived(terms);
  const isLive = $derived(pace.kind === 'live');
  const dossier = new Dossier(untrack(() => play.id));
  keepCloneReady(useRoom(), () => ({ play, isLive }));

  const clone = $derived(cloneVoice(play)?.seat);
  let chosenSpeaker = $state<Seat | null>(null);
  const speaker = $derived(chosenSpeaker === clone ? chosenSpeaker : play.seat);

  const { end } = $derived(now.board);
  const scene = $derived(end ? (end.winner === 'graduates' ? 'morning' : 'night') : kindOf(now));
</script>

<Frame
  {play}
  {pace}
  picture={SCENES[scene]}
  {titleOf}
  announcement={headlines(now.news)
    .map((news) => tellNews(play, now.board, news))
    .join(' ')}
  {speaker}
  silence={now.view?.dead ? t.deadSilence : t.daySilence}
>
  {#snippet table()}
    {#if end}<End {play} />{:else}<Table {play} {setup} {isLive} />{/if}
  {/snippet}
  {#snippet dock()}<Dock {play} {setup} {isLive} />{/snippet}
  {#snippet chatTools()}
    {#if play.seat !== null && clone !== undefined && now.turn.speakers.includes(clone)}
      <SpeakAs {play} own={play.seat} {clone} {speaker} onchoose={(seat) => (chosenSpeaker = seat)} />
    {/if}
  {/snippet}
  {#snippet history()}<History {play} {setup} {dossier} />{/snippet}
  {#snippet rules()}<Rules {setup} />{/snippet}
  {#snippet card()}<Card {play} />{/snippet}
</Frame>
