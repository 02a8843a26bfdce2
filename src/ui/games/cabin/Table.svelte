<!-- One phase: its news, what there is to decide, and only then the board. Every free seat gets the same boxes, whatever its role and side. -->
<script lang="ts">
  import { publicTally, seasonOf, type Cabin } from '../../../engine/cabin';
  import Banner from '../../kit/Banner.svelte';
  import HoldStrip from '../../kit/HoldStrip.svelte';
  import { play as playWords } from '../../locales/room';
  import Notes from '../../screens/play/Notes.svelte';
  import type { Privacy } from '../../screens/play/privacy.svelte';
  import TipSlot from '../../screens/play/TipSlot.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import type { PlayProps } from '../../screens/game/screens';
  import ActionCard from './ActionCard.svelte';
  import { BACK } from './art';
  import Board from './Board.svelte';
  import Card from './Card.svelte';
  import CloneCard from './CloneCard.svelte';
  import News from './News.svelte';
  import Secrets from './Secrets.svelte';
  import type { Sleep } from './todo';
  import { cloneVoice, ownVoice } from './voices';
  import { kindOf } from './formatters';
  import Vote from './Vote.svelte';
  import { t } from './words';

  interface Props extends PlayProps<Cabin> {
    /** A screen with no seat has no secrets and no moves, and needs none of these. */
    privacy?: Privacy | undefined;
    sleep?: Sleep;
    showsClone?: boolean;
  }
  const { play, terms, privacy, sleep, showsClone = false }: Props = $props();
  const room = useRoom();
  const { setup, pace } = $derived(terms);
  const season = $derived(seasonOf(setup, play.names.length));
  const { now, seat } = $derived(play);
  const kind = $derived(kindOf(now));
  const voice = $derived(ownVoice(play));
  const clone = $derived(cloneVoice(play));
  const isLocked = $derived(seat !== null && now.board.closet.includes(seat));
  const ballot = $derived(voice?.menu.ballot ?? []);
  // A phone that is going round shows no ballots, and a count without them would be false.
  const tally = $derived(
    room.mode === 'pass' && now.ballots.length === 0 ? null : publicTally(now.board, now.ballots, setup),
  );
</script>

{#if seat !== null && now.view?.dead}
  <Banner calm title={t.youAreDead} text={now.board.characters[seat]?.alive ? t.youAreClonedHint : t.youAreDeadHint} />
{:else if isLocked}
  <Banner calm title={t.youAreLocked} text={t.youAreLockedHint} />
{/if}

{#if now.index > 0}
  {#key now.index}<section class="news arrive" aria-label={t.news}><News {play} phase={now} /></section>{/key}
  {#if voice || now.notices.length > 0}
    <Secrets {play} {setup} hiddenClone={showsClone ? undefined : clone?.seat} />
  {/if}
{:else if voice}
  <HoldStrip back={BACK} title={playWords.holdForRole} hint={playWords.holdHint}>
    {#snippet secret()}<Card {play} {season} />{/snippet}
  </HoldStrip>
{/if}

<!-- The action is above the vote: it matters who declares first, and the list of ballots keeps growing. -->
{#if voice && sleep && !isLocked && kind !== 'morning'}
  <!-- A half-made choice must not carry over from a day into the night. -->
  {#key now.index}<ActionCard {play} {season} {voice} {sleep} />{/key}
{/if}
{#if ballot.length > 0}<Vote {play} {setup} {voice} {tally} />{/if}
<TipSlot {play} place="below" />

<Board {play} {season} {tally} listed={ballot.filter((choice) => typeof choice === 'number')} />

<!-- Whoever has no ballot, such as a watcher, gets the board first, with the weights on it. -->
{#if ballot.length === 0 && kind !== 'day'}<Vote {play} {setup} {voice} {tally} />{/if}

{#if voice}
  <Notes {play} {privacy} hint={t.notesHint} closed={now.turn.notes ? null : t.notesClosed} />
{/if}
{#if clone && showsClone}<CloneCard {play} voice={clone} isLive={pace.kind === 'live' && room.mode !== 'pass'} />{/if}

<style>
  .news {
    padding-inline: 4px;
  }
</style>
