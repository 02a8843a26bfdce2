<!-- Picks the screen for where the room is, and where this device stands in it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { wearTheme } from '../../app/theme';
  import { recovery as recoveryWords, room as t } from '../../locales/room';
  import { beginSolo } from './solo';
  import { showGameOf } from '../../games';
  import Halt from '../../kit/Halt.svelte';
  import Loading from '../../kit/Loading.svelte';
  import Dealing from '../lobby/Dealing.svelte';
  import Join from '../lobby/Join.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import OnePhone from '../one-phone/OnePhone.svelte';
  import PhoneEffects from '../phone/PhoneEffects.svelte';
  import Curtain from '../play/Curtain.svelte';
  import Narrator from '../narrator/Narrator.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import FullRoom from './FullRoom.svelte';
  import Left from './Left.svelte';
  import { provideRoom, type OpenRoom } from '../../room/open-room.svelte';
  import Refusal from '../alerts/Refusal.svelte';
  import UpdateButton from '../../kit/UpdateButton.svelte';

  const props: { room: OpenRoom } = $props();
  const room = provideRoom(untrack(() => props.room));

  const { stage, standing } = $derived(room.view);
  const hasLeft = $derived(standing === 'leaving' || standing === 'left');
  const showing = showGameOf(room);
  const { game, screens } = $derived(showing);

  // Before the screen is built, or it would be laid out in both themes.
  $effect.pre(() => wearTheme(game));
  const needsTable = $derived(room.isSettingUp && stage.kind === 'lobby');
  $effect(() => {
    if (needsTable) untrack(() => void beginSolo(room, screens.usualPlayers));
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && room.player.sendWhatWaits()} />
<svelte:window onbeforeunload={(event) => room.isSaved || event.preventDefault()} />

{#if standing === 'removed'}
  <Halt title={t.removed} text={t.removedHint} />
{:else if standing === 'outdated'}
  <Halt title={t.outdated} text={t.outdatedHint} />
{:else if standing === 'full'}
  <FullRoom />
{:else if hasLeft}
  <Left />
{:else if stage.kind === 'unsupported'}
  <Halt title={t.unsupported} text={t.unsupportedHint}>
    <UpdateButton look="primary" />
    {#if room.view.isHost && !room.view.needsUpdate}
      <button class="button danger" onclick={() => room.host.again(room.view.round, false)}>{t.newLobby}</button>
    {/if}
  </Halt>
{:else if room.mode && (stage.kind === 'searching' || room.isSettingUp)}
  <Loading />
{:else if standing === 'stranger' && room.hasMoved && !room.hasCaughtUp}
  <Halt busy title={recoveryWords.fetching} text={recoveryWords.fetchingHint}><Alerts /></Halt>
{:else if standing === 'stranger' && room.mode !== 'pass'}
  <Join game={'terms' in stage ? game : null} />
{:else if stage.kind === 'lobby'}
  <Lobby {game} {screens} {stage} />
{:else if standing === 'knocking' || stage.kind === 'searching'}
  <Halt busy title={t.knocking} text={t.knockingHint}><Alerts /></Halt>
{:else if stage.kind === 'dealing'}
  <Dealing awaited={stage.awaited} />
{:else}
  {#key stage.play.id}
    {const Play = $derived(room.mode === 'pass' ? OnePhone : screens.Play)}
    <Play play={stage.play} terms={stage.terms} />
  {/key}
{/if}

<Refusal />
{#if !hasLeft && standing !== 'removed'}
  <PhoneEffects />
  <Narrator />
  <Curtain />
{/if}
