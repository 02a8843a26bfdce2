<!--
  A newcomer sees this as soon as they have given a name, and can learn the game while the host's phone lets them in.
-->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const balance = lazy(() => import('../balance/Balance.svelte'));
  const savedTables = lazy(() => import('../saved-tables/SavedTables.svelte'));
  const useDealerSheet = lazy(() => import('../organiser/UseDealerSheet.svelte'), 'dealer');
</script>

<script lang="ts">
  import Bookmark from 'lucide-static/icons/bookmark.svg?icon';
  import KeyRound from 'lucide-static/icons/key-round.svg?icon';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { GameId } from '../../../engine/games';
  import { findGame } from '../../../room/device/device';
  import type { Terms } from '../../../room/wire/entry';
  import type { Stage } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import Pending from '../../kit/Pending.svelte';
  import { lobby as t, room as roomWords, savedTables as savedWords } from '../../locales/room';
  import { useCatalog } from '../game/catalog';
  import { scheduledGame } from '../hours/scheduled-game';
  import AddBots from './AddBots.svelte';
  import Banner from '../../kit/Banner.svelte';
  import Choices from '../../kit/Choices.svelte';
  import { takeFocus } from '../../kit/focus';
  import Scene from '../../kit/Scene.svelte';
  import AddPerson from './AddPerson.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import JoinCall from '../call/JoinCall.svelte';
  import LobbyChat from '../talk/LobbyChat.svelte';
  import Invite from '../members/Invite.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { pending } from '../../room/pending';
  import Commands from '../organiser/Commands.svelte';
  import RoomBar from '../menu/RoomBar.svelte';
  import Members from '../members/Members.svelte';
  import Sharers from '../members/Sharers.svelte';
  import MasterNotice from '../members/MasterNotice.svelte';
  import { takeOpeningSetup } from '../setups/opening';
  import { usualTable } from '../setups/usual-table';
  import Intro from '../welcome/Intro.svelte';
  import RulesButton from '../welcome/RulesButton.svelte';
  import Arrivals from './Arrivals.svelte';
  import { termsOnChoosing } from './choose-game';
  import ScoresButton from '../past-games/ScoresButton.svelte';
  import PaceCard from './PaceCard.svelte';
  import TakePart from './TakePart.svelte';

  const { stage }: { stage: Extract<Stage, { kind: 'lobby' }> } = $props();
  const catalog = useCatalog();
  const room = useRoom();
  const { members, isOrganiser, dealer, master, standing } = $derived(room.view);
  const isKnocking = $derived(standing === 'knocking');
  const me = $derived(members.find((member) => member.isMe));
  const { id, scene, words } = $derived(catalog.manifest(stage.terms.game));
  // The rest of the lobby stays on screen while a game's code is on its way.
  const module = $derived(catalog.module(id));
  const screens = $derived(module.value?.screens);
  const game = $derived(findGame(module.value?.versions ?? [], stage.terms));
  const isStarting = $derived(pending(room.view, 'start').length > 0);
  let showsDealers = $state(false);
  let isSaving = $state(false);
  let seats: HTMLElement;

  function showSeats() {
    seats.scrollIntoView({ behavior: prefersReducedMotion.current ? 'instant' : 'smooth' });
    seats.focus({ preventScroll: true });
  }

  const configure = (change: (terms: Terms, earlier: Terms[]) => Terms) => room.host.configure(change);

  // A dealer may have been asked for another game, and not have answered yet.
  const changeSetup = (change: (setup: unknown) => unknown) =>
    configure((terms) => (terms.game === id ? { ...terms, setup: change(terms.setup) } : terms));

  const pacesOf = (earlier: Terms[]) => earlier.filter((terms) => terms.game === id).map(({ pace }) => pace);
  const obstacle = $derived.by(() => {
    if (!stage.problem || !screens) return null;
    if (stage.problem === 'too-few') return t.needMore((game?.players.min ?? 0) - stage.players);
    return screens.setupProblem(stage.problem);
  });

  $effect(() => {
    if (isOrganiser) untrack(() => void takeOpeningSetup(room));
  });

  let lastChosen: GameId | undefined;
  async function chooseGame(chosen: GameId) {
    lastChosen = chosen;
    const next = catalog.module(chosen);
    if (!next.value) await next.prefetch();
    const [newest, ...older] = next.value?.versions ?? [];
    if (!newest) room.refusal = 'unexpected';
    else if (chosen === lastChosen && chosen !== id) {
      await configure((_, earlier) => termsOnChoosing([newest, ...older], earlier, room.view.format));
    }
  }
</script>

<Scene picture={scene} height="190px">
  {#snippet bar()}
    <RoomBar><RulesButton terms={stage.terms} players={stage.players} /></RoomBar>
  {/snippet}
  <h1 {@attach takeFocus}>{words.title}</h1>
  {#if words.subtitle}<p><i>{words.subtitle}</i></p>{/if}
  <p class="small">{words.facts}</p>
</Scene>

<main class="column stack">
  <Alerts />
  {#if room.view.call}<JoinCall link={room.view.call} look="button" />{/if}
  {#if !master?.isMe}<MasterNotice />{/if}
  {#if game && me?.plays && !me.seated}
    <Banner calm title={t.noSeat} text={t.noSeatHint(game.players.max)} />
  {/if}
  <ScoresButton />

  {#if !isOrganiser}<Intro terms={stage.terms} players={stage.players} greets />{/if}
  {#if isOrganiser && !room.mode}
    <section class="card">
      <h2>{roomWords.invite}</h2>
      <Invite />
    </section>
  {/if}

  <Arrivals players={stage.players} onseats={showSeats}>
    {#if room.mode === 'pass'}<AddPerson />{/if}
    {#if isOrganiser && game && screens}
      <AddBots
        players={stage.players}
        usual={usualTable(game, stage.terms.setup, Math.max(screens.usualPlayers, stage.players))}
        seats={game.players.max}
      />
    {/if}
    {#if !room.mode}<Sharers isQuiet />{/if}
  </Arrivals>

  {#if isOrganiser}
    <Lazy
      module={savedTables}
      props={{ terms: stage.terms, isEditing: isSaving, onedit: (isOpen: boolean) => (isSaving = isOpen) }}
      placeholder={isSaving ? 'inline' : 'none'}
    />
    <Choices
      label={t.game}
      options={catalog.manifests.map(({ id, words }) => ({ value: id, label: words.title }))}
      chosen={id}
      onchoose={chooseGame}
    />
    <Intro terms={stage.terms} players={stage.players} />
  {/if}
  {#if screens}
    <screens.Setup setup={stage.terms.setup} players={stage.players} onchange={isOrganiser ? changeSetup : undefined} />
  {:else}
    <Pending {module} />
  {/if}
  {#if game && screens}
    <Lazy
      module={balance}
      props={{ id, game, screens, setup: stage.terms.setup, players: stage.players }}
      placeholder="none"
    />
  {/if}
  {#if game && screens && !room.mode}
    <PaceCard
      game={scheduledGame([game], stage) ?? game}
      setup={stage.terms.setup}
      pace={stage.terms.pace}
      phaseName={screens.phaseName}
      onusedealer={() => (showsDealers = true)}
      onchange={isOrganiser
        ? (change) => configure((terms, earlier) => ({ ...terms, pace: change(terms.pace, pacesOf(earlier)) }))
        : undefined}
    />
  {/if}
  {#if isOrganiser}
    <button class="button quiet small save" onclick={() => (isSaving = true)}>
      <Bookmark size={18} />{savedWords.open}
    </button>
  {/if}

  <section class="card seats" aria-label={t.players} tabindex="-1" bind:this={seats}>
    <h2>{t.players} <span class="dim">· {stage.players}</span></h2>
    <Members members={members.filter((member) => !member.dealer)} />
    {#if me && !room.mode}<TakePart {me} />{/if}
    {#if !room.mode}
      <p class="row dim small trust">
        <KeyRound size={18} />
        <span>
          {master ? t.trustMaster : t.trust}
          {#if isOrganiser && !dealer}<button onclick={() => (showsDealers = true)}>{t.useDealer}</button>{/if}
        </span>
      </p>
    {/if}
  </section>

  {#if !room.mode}<LobbyChat />{/if}
</main>

<footer>
  <div class="column stack centered">
    <Commands />
    {#if isKnocking}
      <p class="waiting" role="status">
        {roomWords.knocking}
        <span class="dim small">{roomWords.knockingHint}</span>
      </p>
    {:else if isOrganiser}
      <button class="button primary" disabled={stage.problem !== null || isStarting} onclick={() => room.host.start()}>
        {obstacle ?? t.start}
      </button>
    {:else}
      <p class="dim waiting" role="status">{obstacle ?? t.hostStarts}</p>
    {/if}
  </div>
</footer>

{#if showsDealers}<Lazy module={useDealerSheet} props={{ onclose: () => (showsDealers = false) }} />{/if}

<style>
  main {
    padding-block: 6px 8px;
  }
  .save {
    margin-block: -8px;
  }
  .seats {
    scroll-margin-top: 12px;
  }
  .trust {
    align-items: start;
    padding-top: 12px;
    border-top: 1px solid var(--raised);
  }
  .trust button {
    /* A finger's height, in a line of text. */
    margin-block: -12px;
    padding-block: 12px;
    color: var(--accent);
    font-weight: 700;
  }
  footer {
    position: sticky;
    bottom: 0;
    padding-block: 18px max(12px, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--night) 16px);
  }
  .waiting {
    padding: 8px;
    font-weight: 700;
  }
  .waiting span {
    display: block;
    font-weight: 500;
    text-wrap: balance;
  }
</style>
