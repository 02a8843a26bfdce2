<!-- One phase. Every free seat gets the same boxes, whatever its role and side. -->
<script lang="ts">
  import type { Cabin } from '../../../engine/cabin';
  import Banner from '../../kit/Banner.svelte';
  import HoldStrip from '../../kit/HoldStrip.svelte';
  import { play as playWords } from '../../locales/room';
  import Notes from '../../screens/play/Notes.svelte';
  import type { Privacy } from '../../screens/play/privacy.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import type { PlayProps } from '../../screens/game/screens';
  import ActionCard from './ActionCard.svelte';
  import { BACK } from './art';
  import Board from './Board.svelte';
  import Card from './Card.svelte';
  import CloneCard from './CloneCard.svelte';
  import News from './News.svelte';
  import PartnerPicks from './PartnerPicks.svelte';
  import { cloneVoice, ownVoice } from './voices';
  import { kindOf, nameOf, tellNotices } from './formatters';
  import Vote from './Vote.svelte';
  import { t } from './words';

  interface Props extends PlayProps<Cabin> {
    /** A screen with no seat has no secrets, and needs neither of these. */
    privacy?: Privacy | undefined;
    showsClone?: boolean;
  }
  const { play, terms, privacy, showsClone = false }: Props = $props();
  const room = useRoom();
  const { setup, pace } = $derived(terms);
  const { now, seat } = $derived(play);
  const kind = $derived(kindOf(now));
  const voice = $derived(ownVoice(play));
  const clone = $derived(cloneVoice(play));
  const isLocked = $derived(seat !== null && now.board.closet.includes(seat));
</script>

{#if seat !== null && now.view?.dead}
  <Banner calm title={t.youAreDead} text={now.board.characters[seat]?.alive ? t.youAreClonedHint : t.youAreDeadHint} />
{:else if isLocked}
  <Banner calm title={t.youAreLocked} text={t.youAreLockedHint} />
{/if}

{#if now.index > 0}
  {#key now.index}<section class="news arrive" aria-label={t.news}><News {play} phase={now} /></section>{/key}
{:else if voice}
  <HoldStrip back={BACK} title={playWords.holdForRole} hint={playWords.holdHint}>
    {#snippet secret()}<Card {play} />{/snippet}
  </HoldStrip>
{/if}

<Board {play} />

{#if now.index > 0 && (voice || now.notices.length > 0)}
  <HoldStrip back={BACK} title={playWords.onlyForYou} hint={playWords.holdToRead}>
    {#snippet secret()}
      <div class="card centered notices">
        {#each tellNotices(play, now.notices, setup.poltergeist) as text, i (i)}
          <p>{text}</p>
        {:else}
          <p>{t.nothingNew}</p>
        {/each}
        <PartnerPicks {play} />
        {#if clone && !showsClone}<p class="good">{t.cloneIsHidden(nameOf(play, clone.seat))}</p>{/if}
      </div>
    {/snippet}
  </HoldStrip>
{/if}

{#if kind !== 'day'}<Vote {play} {voice} />{/if}
{#if voice && !isLocked && kind !== 'morning'}
  <!-- A half-made choice must not carry over from a day into the night. -->
  {#key now.index}<ActionCard {play} {voice} />{/key}
{/if}
{#if voice}
  <Notes {play} {privacy} hint={t.notesHint} closed={now.turn.notes ? null : t.notesClosed} />
{/if}
{#if clone && showsClone}<CloneCard {play} voice={clone} isLive={pace.kind === 'live' && room.mode !== 'pass'} />{/if}

<style>
  .news {
    padding-inline: 4px;
  }
  .notices {
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
