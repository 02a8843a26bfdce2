<!-- Picks the screen for where the room is, and where this device stands in it. -->
<script lang="ts" module>
  import { untrack } from 'svelte';
  import { lazy } from '../../app/lazy.svelte';
  import { applyTheme } from '../../app/theme';
  import Halt from '../../kit/Halt.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import Loading from '../../kit/Loading.svelte';
  import Pending from '../../kit/Pending.svelte';
  import UpdateButton from '../../kit/UpdateButton.svelte';
  import { recovery as recoveryWords, room as t } from '../../locales/room';
  import { followDealerWords } from '../../room/dealer-words.svelte';
  import { provideRoom, type RoomHandle } from '../../room/open-room.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import Refusal from '../alerts/Refusal.svelte';
  import { lastOffer, offersDue } from '../dealer/offer.svelte';
  import { useCatalog } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import Dealing from '../lobby/Dealing.svelte';
  import Join from '../lobby/Join.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import Narrator from '../narrator/Narrator.svelte';
  import Commands from '../organiser/Commands.svelte';
  import PhoneEffects from '../phone/PhoneEffects.svelte';
  import Reminders from '../phone/Reminders.svelte';
  import Curtain from '../play/Curtain.svelte';
  import { followLearners } from '../welcome/progress.svelte';
  import FullRoom from './FullRoom.svelte';
  import Left from './Left.svelte';
  import { prefetchWhenDue } from './prefetch.svelte';
  import { beginSolo } from './solo';

  const onePhone = lazy(() => import('../one-phone/OnePhone.svelte'));
  const sharedPhone = lazy(() => import('../one-phone/SharedPhone.svelte'));
  const dealerScreen = lazy(() => import('../table/DealerScreen.svelte'), 'dealer');
</script>

<script lang="ts">
  const props: { room: RoomHandle } = $props();
  const room = provideRoom(untrack(() => props.room));

  followDealerWords(room);
  followLearners(room);

  const { stage, standing, dealing } = $derived(room.view);
  const hasLeft = $derived(standing === 'leaving' || standing === 'left');
  const isPerson = $derived(!dealing && (room.view.isHost || standing === 'knocking' || standing === 'member'));
  const isDealer = $derived(!isPerson && (dealing !== null || offersDue.has(room.id)));
  /** A browser that has taken back its offer to deal is a newcomer again. */
  const hasWithdrawn = $derived(hasLeft && lastOffer.in(room.id) !== null);
  $effect(() => {
    if (!isPerson) return;
    offersDue.delete(room.id);
    if (lastOffer.in(room.id)) lastOffer.set(room.id, null);
  });

  const catalog = useCatalog();
  const isGameKnown = $derived('terms' in stage);
  const manifest = $derived(catalog.manifest('terms' in stage ? stage.terms.game : undefined));
  const module = $derived(catalog.module(manifest.id));
  const game = $derived(module.value);

  // Before the screen is built, or it would be laid out in both themes.
  $effect.pre(() => applyTheme(manifest.id));
  $effect.pre(() => void (isGameKnown && module.prefetch()));

  const prefetch = prefetchWhenDue(room, () => stage.kind === 'play' && !game && !module.hasFailed);
  /** A host whose lobby is on screen can play with bots to the end, even if the network goes at once. */
  const waitsForCode = untrack(() => room.view.isHost);
  const needsTable = $derived(room.isSettingUp && stage.kind === 'lobby');
  $effect(() => {
    if (needsTable && game) untrack(() => void beginSolo(room, game));
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && room.sendWhatWaits()} />
<svelte:window onbeforeunload={(event) => room.isSaved || event.preventDefault()} />

{#if standing === 'removed'}
  <Halt title={t.removed} text={t.removedHint} />
{:else if standing === 'outdated'}
  <Halt title={t.outdated} text={t.outdatedHint} />
{:else if standing === 'full'}
  <FullRoom />
{:else if isDealer}
  <Lazy module={dealerScreen} props={{}} placeholder="screen" />
{:else if hasWithdrawn}
  <Join {manifest} />
{:else if hasLeft}
  <Left />
{:else if stage.kind === 'unsupported'}
  <Halt title={t.unsupported} text={t.unsupportedHint}>
    <Commands />
    <UpdateButton look="primary" />
    {#if room.view.isOrganiser && !room.view.needsUpdate}
      <button class="button danger" onclick={() => room.host.again(room.view.round, false)}>{t.newLobby}</button>
    {/if}
  </Halt>
{:else if room.mode && (stage.kind === 'searching' || room.isSettingUp)}
  {#if isGameKnown && !game}<Pending {module} placeholder="screen" />{:else}<Loading />{/if}
{:else if standing === 'stranger' && room.hasMoved && !room.hasCaughtUp}
  <Halt busy title={recoveryWords.fetching} text={recoveryWords.fetchingHint}><Alerts /></Halt>
{:else if standing === 'stranger' && room.mode !== 'pass'}
  <Join {manifest} />
{:else if stage.kind === 'lobby'}
  {#if waitsForCode && !prefetch.isDone}<Loading />{:else}<Lobby {stage} />{/if}
{:else if standing === 'knocking' || stage.kind === 'searching'}
  <Halt busy title={t.knocking} text={t.knockingHint}><Alerts /></Halt>
{:else if stage.kind === 'dealing'}
  <Dealing awaited={stage.awaited} />
{:else if game}
  {#key stage.play.id}
    <GameProvider {game}>
      {#if room.mode === 'pass'}
        <Lazy module={onePhone} props={{ play: stage.play, terms: stage.terms }} placeholder="screen" />
      {:else if room.sharing}
        <Lazy module={sharedPhone} props={{ play: stage.play, terms: stage.terms }} placeholder="screen" />
      {:else}
        <game.screens.Play play={stage.play} terms={stage.terms} />
      {/if}
    </GameProvider>
  {/key}
{:else}
  <Pending {module} placeholder="screen" />
{/if}

<Refusal />
<Reminders />
{#if !hasLeft && !isDealer && standing !== 'removed'}
  <PhoneEffects />
  {#if game}<GameProvider {game}><Narrator /><Curtain /></GameProvider>{/if}
{/if}
