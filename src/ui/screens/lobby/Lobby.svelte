<!-- A newcomer sees this as soon as they have given a name, and can read the rules while the host's phone lets them in. -->
<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg?icon';
  import KeyRound from 'lucide-static/icons/key-round.svg?icon';
  import { GAMES } from '../../../engine/games';
  import { findGame } from '../../../room/device/device';
  import { termsFor } from '../../../room/host/terms';
  import type { Terms } from '../../../room/wire/entry';
  import { LIMITS } from '../../../room/wire/limits';
  import type { Stage } from '../../../room/view/types';
  import { CATALOG, knownGame, type GameId } from '../../app/catalog';
  import { withWords } from '../../locales/language';
  import { lobby as t, room as roomWords } from '../../locales/room';
  import AddBots from './AddBots.svelte';
  import Banner from '../../kit/Banner.svelte';
  import Choices from '../../kit/Choices.svelte';
  import { takeFocus } from '../../kit/focus';
  import Scene from '../../kit/Scene.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import AddPerson from './AddPerson.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import { authorsOf } from '../talk/authors';
  import Composer from '../talk/Composer.svelte';
  import Invite from '../members/Invite.svelte';
  import Lines from '../talk/Lines.svelte';
  import Log from '../talk/Log.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import RoomBar from '../menu/RoomBar.svelte';
  import type { GameScreens } from '../game/screens';
  import Members from '../members/Members.svelte';
  import PaceCard from './PaceCard.svelte';

  interface Props {
    game: GameId;
    screens: GameScreens;
    stage: Extract<Stage, { kind: 'lobby' }>;
  }
  const { game: id, screens, stage }: Props = $props();
  const room = useRoom();
  const { members, isHost, chat, standing } = $derived(room.view);
  const isKnocking = $derived(standing === 'knocking');
  const me = $derived(members.find((member) => member.isMe));
  const game = $derived(findGame(GAMES, stage.terms));
  let showsRules = $state(false);

  const configure = (change: (terms: Terms, earlier: Terms[]) => Terms) => room.host.configure(change);

  const pacesOf = (earlier: Terms[]) => earlier.filter((terms) => terms.game === id).map(({ pace }) => pace);
  const obstacle = $derived(
    stage.problem === 'too-few'
      ? t.needMore((game?.players.min ?? 0) - stage.players)
      : stage.problem && screens.setupProblem(stage.problem),
  );
</script>

<Scene picture={CATALOG[id].scene} height="190px">
  {#snippet bar()}
    <RoomBar>
      <button class="round glass" aria-label={t.rules} onclick={() => (showsRules = true)}>
        <BookOpen size={20} />
      </button>
    </RoomBar>
  {/snippet}
  <h1 {@attach takeFocus}>{CATALOG[id].words.title}</h1>
  <p class="small">{CATALOG[id].words.facts}</p>
</Scene>

<main class="column stack">
  <Alerts />
  {#if game && me?.plays && !me.seated}
    <Banner calm title={t.noSeat} text={t.noSeatHint(game.players.max)} />
  {/if}

  {#if !room.mode}<section class="card">
      <h2>{roomWords.invite}</h2>
      <Invite />
    </section>{/if}

  <section class="card" aria-label={t.players}>
    <h2>{t.players} <span class="dim">· {stage.players}</span></h2>
    <Members {members} />
    {#if room.mode === 'pass'}<AddPerson />{/if}
    {#if isHost && game}<AddBots players={stage.players} usual={screens.usualPlayers} seats={game.players.max} />{/if}
    {#if me && !room.mode}
      <Switch
        label={t.iPlay}
        hint={isHost ? t.hostPlaysHint : t.guestPlaysHint}
        on={me.plays}
        onflip={(plays) => room.player.takePart(plays)}
      />
    {/if}
    {#if !room.mode}<p class="row dim small trust"><KeyRound size={18} />{t.trust}</p>{/if}
  </section>

  {#if isHost}
    <Choices
      label={t.game}
      options={GAMES.map((value) => ({ value, label: CATALOG[knownGame(value.id)].words.title }))}
      chosen={game ?? null}
      onchoose={(chosen) => chosen === game || configure((_, earlier) => termsFor(chosen, earlier))}
    />
  {/if}
  <screens.Setup
    setup={stage.terms.setup}
    players={stage.players}
    onchange={isHost ? (change) => configure((terms) => ({ ...terms, setup: change(terms.setup) })) : undefined}
  />
  {#if game}
    {#await withWords(import('../balance/Balance.svelte')) then { default: Balance }}
      <Balance {id} {game} setup={stage.terms.setup} players={stage.players} />
    {:catch}
      <!-- The lobby does without it if it can't be fetched. -->
    {/await}
  {/if}
  {#if game && !room.mode}
    <PaceCard
      {game}
      pace={stage.terms.pace}
      phaseName={screens.phaseName}
      onchange={isHost
        ? (change) => configure((terms, earlier) => ({ ...terms, pace: change(terms.pace, pacesOf(earlier)) }))
        : undefined}
    />
  {/if}

  {#if !room.mode}<section class="card chat">
      <h2>{t.chat}</h2>
      <Log label={t.chat} end={chat.length}>
        {#snippet children(from)}
          <Lines lines={chat.slice(from)} names={authorsOf(room.view)} />
          {#if chat.length === 0}<p class="dim small">{t.noChat}</p>{/if}
        {/snippet}
      </Log>
      {#if !isKnocking}
        <Composer name="chat" label={t.say} most={LIMITS.chatLength} onsend={(text) => room.player.chat(text)} />
      {/if}
    </section>{/if}
</main>

<footer>
  <div class="column stack centered">
    {#if isKnocking}
      <p class="waiting" role="status">
        {roomWords.knocking}
        <span class="dim small">{roomWords.knockingHint}</span>
      </p>
    {:else if isHost}
      <button class="button primary" disabled={obstacle !== null} onclick={() => room.host.start()}>
        {obstacle ?? t.start}
      </button>
    {:else}
      <p class="dim waiting" role="status">{obstacle ?? t.hostStarts}</p>
    {/if}
  </div>
</footer>

{#if showsRules}
  <Sheet title={t.rules} onclose={() => (showsRules = false)}><screens.Rules /></Sheet>
{/if}

<style>
  main {
    padding-block: 6px 8px;
  }
  .trust {
    align-items: start;
    padding-top: 12px;
    border-top: 1px solid var(--raised);
  }
  .chat {
    --log-limit: 260px;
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
