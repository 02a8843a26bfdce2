<!-- A night or a day. Every living seat gets the same screen: what depends on a role shows only while it is held. -->
<script lang="ts" generics="S extends NightAndDay">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import type { Tie } from '../../../engine/core/day';
  import type { PlayView } from '../../../room/view/types';
  import Banner from '../../kit/Banner.svelte';
  import HoldStrip from '../../kit/HoldStrip.svelte';
  import { play as playWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Ballots from '../play/Ballots.svelte';
  import Notes from '../play/Notes.svelte';
  import SeatGrid, { type Tile } from '../play/SeatGrid.svelte';
  import TipSlot from '../play/TipSlot.svelte';
  import { ballotsOf, phaseFormatters, spotlightOf } from './formatters';
  import HeldCard from './HeldCard.svelte';
  import LastWords from './LastWords.svelte';
  import News from './News.svelte';
  import type { NightAndDay, NightPicker, TableGame } from './types';

  interface Props {
    play: PlayView<S>;
    game: TableGame<S>;
    tie: Tie | undefined;
    /** Anything else that all should know about the vote. */
    ballotNote?: string | undefined;
    picker: NightPicker | null;
    card: Snippet;
    nightSecrets: Snippet;
    /** Goes above the seats at night. */
    nightTools?: Snippet;
  }
  const { play, game, tie = 'nobody', ballotNote, picker, card, nightSecrets, nightTools }: Props = $props();
  const room = useRoom();

  const t = $derived(game.words);
  const { now } = $derived(play);
  const { kind } = $derived(now.turn.phase);
  const isNight = $derived(kind === 'night');
  const voice = $derived(now.voices[0]);
  const night = $derived(isNight && voice ? picker : null);
  const vote = $derived(voice?.ballot.chosen?.vote ?? null);
  const { tied, speaker } = $derived(spotlightOf(now.news));
  const dayQuestion = $derived(voice ? (tied ? t.runoffQuestion : t.dayQuestion) : t.everyoneVotes);
  const question = $derived(isNight ? (night?.question ?? t.everyoneSleeps) : dayQuestion);
  const ballotRule = $derived(now.turn.secretBallot ? t.secretBallots : voice && t.openBallots);
  const tieRule = $derived(tied ? t.secondTie : { nobody: t.tieSpares, runoff: t.tieRunsOff, lot: t.tieIsDrawn }[tie]);
  const prompt = $derived(
    isNight ? night?.prompt : [ballotRule, voice && tieRule, ballotNote].filter(Boolean).join(' '),
  );
  /** Last words are said over the vote that led to them. */
  const ballots = $derived(ballotsOf(play, (speaker !== undefined && play.phases[now.index - 1]) || now));
  const warning = $derived(phaseFormatters(t).drawWarning(now.board, now.news));
  const takeBack = $derived(night ? night.takeBack : vote !== null && (() => cast(null)));

  function nightTile(seat: Seat): Tile {
    const place = night?.chosen.indexOf(seat) ?? -1;
    const label = night?.places?.[place];
    const badge = label ? { count: place + 1, label, isOwn: true } : undefined;
    return { seat, badge, pickable: night?.mayPick(seat) ?? false };
  }

  const tiles = $derived(
    game.seatsOf(now.board).map(({ gone, role }, seat): Tile => {
      if (gone) {
        const shown = role ? game.roleOf(play, role) : null;
        return { seat, caption: shown?.name ?? t.gone[gone], picture: shown?.picture, faded: true };
      }
      if (isNight) return nightTile(seat);
      const count = now.ballots.filter((ballot) => ballot.vote === seat).length;
      const badge = count > 0 ? { count, label: t.votes(count) } : undefined;
      return { seat, badge, pickable: voice?.menu.ballot.includes(seat) ?? false };
    }),
  );

  function cast(seat: Seat | null) {
    if (voice && seat !== vote) void room.player.declare(now.index, voice.seat, { vote: seat });
  }
</script>

{#key now.index}
  {#if now.index > 0}<section class="card news arrive"><News {play} {game} news={now.news} /></section>{/if}
{/key}
{#if warning}<Banner calm title={warning} />{/if}

{#if play.seat !== null && !voice}
  <Banner calm title={t.youAreOut} text={t.youAreOutHint} />
{:else if voice && now.index === 0}
  <HoldStrip back={game.back} title={playWords.holdForRole} hint={playWords.holdHint} secret={card} />
{/if}
{#if night?.holdHint}
  <HoldStrip back={game.back} title={playWords.onlyForYou} hint={night.holdHint} secret={nightSecrets} />
{:else if voice && kind === 'day'}
  <HoldStrip back={game.back} title={playWords.onlyForYou} hint={playWords.holdToRead}>
    {#snippet secret()}
      <HeldCard {play}>
        {#each game.tellNotices(play, now) as notice, i (i)}<h2>{notice}</h2>{:else}<h2>{t.nothingLearned}</h2>{/each}
      </HeldCard>
    {/snippet}
  </HoldStrip>
{/if}

{#if speaker === undefined}
  <div class="stack" data-undecided>
    <div>
      <h2 class="question">{question}</h2>
      {#if prompt}<p class="dim small prompt">{prompt}</p>{/if}
    </div>
    {#if night}{@render nightTools?.()}{/if}
    <SeatGrid
      {play}
      label={question}
      tiles={tiles.filter(({ seat }) => tied?.includes(seat) ?? true)}
      chosen={night?.chosen ?? [vote]}
      presence
      onpick={night?.pick ?? cast}
    />
  </div>
{:else}
  <LastWords {play} words={t} {speaker} />
{/if}
{#if takeBack}<button class="button quiet small" onclick={takeBack}>{playWords.takeBack}</button>{/if}
<TipSlot {play} place="below" />

{#if ballots.length > 0}<Ballots {ballots} />{/if}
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
