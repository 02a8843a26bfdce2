<!-- A night or a day. Every living seat gets the same screen: what depends on a role shows only while it is held. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import type { Forest } from '../../../engine/forest/types';
  import Banner from '../../kit/Banner.svelte';
  import { play as playWords } from '../../locales/room';
  import Ballots from '../../screens/play/Ballots.svelte';
  import HoldStrip from '../../kit/HoldStrip.svelte';
  import Notes from '../../screens/play/Notes.svelte';
  import SeatGrid, { type Tile } from '../../screens/play/SeatGrid.svelte';
  import TipSlot from '../../screens/play/TipSlot.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import type { PlayProps } from '../../screens/game/screens';
  import { BACK, PORTRAITS } from './art';
  import Card from './Card.svelte';
  import LastWords from './LastWords.svelte';
  import News from './News.svelte';
  import NightSecrets from './NightSecrets.svelte';
  import { drawWarning, spotlightOf, tellNotices } from './formatters';
  import { t } from './words';

  const { play, terms }: PlayProps<Forest> = $props();
  const room = useRoom();

  const { now, names } = $derived(play);
  const { kind } = $derived(now.turn.phase);
  const isNight = $derived(kind === 'night');
  const voice = $derived(now.voices[0]);
  const offer = $derived(voice?.menu.actions[0]);
  const chosen = $derived((isNight ? voice?.action.chosen?.on : voice?.ballot.chosen?.vote) ?? null);
  const { tied, speaker } = $derived(spotlightOf(now.news));
  const dayQuestion = $derived(tied ? t.runoffQuestion : t.dayQuestion);
  const question = $derived(
    voice ? (isNight ? t.nightQuestion : dayQuestion) : isNight ? t.forestSleeps : t.forestVotes,
  );
  const ballotRule = $derived(now.turn.secretBallot ? t.secretBallots : t.openBallots);
  const tieRule = $derived(tied ? t.secondTie : terms.setup.tie === 'runoff' ? t.tieRunsOff : t.tieSpares);
  /** Last words are said over the vote that led to them. */
  const { ballots } = $derived((speaker !== undefined && play.phases[now.index - 1]) || now);
  const warning = $derived(drawWarning(now.board, now.news));

  const tiles = $derived(
    now.board.animals.map(({ gone, role }, seat): Tile => {
      if (gone) {
        const caption = role ? t.roles[role] : t.gone[gone];
        return { seat, caption, picture: role ? PORTRAITS[role] : undefined, faded: true };
      }
      if (isNight) return { seat, pickable: offer?.on.includes(seat) ?? false };
      const count = now.ballots.filter(({ vote }) => vote === seat).length;
      const badge = count > 0 ? { count, label: t.votes(count) } : undefined;
      return { seat, badge, pickable: voice?.menu.ballot.includes(seat) ?? false };
    }),
  );

  function choose(seat: Seat | null) {
    if (!voice || seat === chosen) return;
    const action = seat === null || !offer ? { do: null } : { do: offer.do, on: seat };
    void room.player.declare(now.index, voice.seat, isNight ? action : { vote: seat });
  }
</script>

{#key now.index}
  {#if now.index > 0}<section class="card news arrive"><News {play} news={now.news} /></section>{/if}
{/key}
{#if warning}<Banner calm title={warning} />{/if}

{#if play.seat !== null && !voice}
  <Banner calm title={t.youAreOut} text={t.youAreOutHint} />
{:else if voice && now.index === 0}
  <HoldStrip back={BACK} title={playWords.holdForRole} hint={playWords.holdHint}>
    {#snippet secret()}<Card {play} setup={terms.setup} />{/snippet}
  </HoldStrip>
{:else if voice && isNight}
  <HoldStrip back={BACK} title={playWords.onlyForYou} hint={t.holdAtNight}>
    {#snippet secret()}<NightSecrets {play} />{/snippet}
  </HoldStrip>
{:else if voice && kind === 'day'}
  <HoldStrip back={BACK} title={playWords.onlyForYou} hint={playWords.holdToRead}>
    {#snippet secret()}
      <div class="card centered">
        {#each tellNotices(play, now) as notice (notice)}<h2>{notice}</h2>{:else}<h2>{t.nothingLearned}</h2>{/each}
        <TipSlot {play} place="held" />
      </div>
    {/snippet}
  </HoldStrip>
{/if}

{#if speaker === undefined}
  <div class="stack" data-undecided>
    <div>
      <h2 class="question">{question}</h2>
      {#if voice}
        <p class="dim small prompt">{isNight ? t.nightPrompt : `${ballotRule} ${tieRule}`}</p>
      {:else if now.turn.secretBallot}
        <p class="dim small prompt">{ballotRule}</p>
      {/if}
    </div>
    <SeatGrid
      {play}
      label={question}
      tiles={tiles.filter(({ seat }) => tied?.includes(seat) ?? true)}
      chosen={[chosen]}
      presence
      onpick={choose}
    />
  </div>
{:else}
  <LastWords {play} {speaker} />
{/if}
{#if chosen !== null}
  <button class="button quiet small" onclick={() => choose(null)}>{playWords.takeBack}</button>
{/if}
<TipSlot {play} place="below" />

{#if ballots.length > 0}
  <Ballots ballots={ballots.map(({ seat, vote }) => ({ by: names[seat] ?? '', vote: names[Number(vote)] ?? '' }))} />
{/if}
{#if voice && now.turn.notes}<Notes {play} hint={t.notesHint} />{/if}

<style>
  .news {
    gap: 8px;
    padding: 10px;
  }
  .question {
    font-size: 1.28rem;
  }
  .prompt {
    margin-top: 3px;
    line-height: 1.3;
  }
  .button {
    margin-block: -8px;
  }
</style>
