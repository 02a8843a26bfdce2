<!--
  The screen of a browser that deals, or offers to. A dealer has no seat, so its view is a watcher's, and the table
  screen shows it as it would any other. It has no backup and no private link, which would hand a passer-by the secret.
-->
<script lang="ts">
  import Spade from 'lucide-static/icons/spade.svg?icon';
  import { untrack } from 'svelte';
  import { keepRunning } from '../../kit/keep-running';
  import { dealer as t, organiser as organiserWords } from '../../locales/dealer';
  import { isolated } from '../../locales/format';
  import { useRoom } from '../../room/open-room.svelte';
  import Code from '../dealer/Code.svelte';
  import DealerAlerts from '../dealer/DealerAlerts.svelte';
  import Needs from '../dealer/Needs.svelte';
  import { lastOffer, offersDue } from '../dealer/offer.svelte';
  import OfferStatus from '../dealer/OfferStatus.svelte';
  import { persistence } from '../phone/persistence.svelte';
  import { phaseTitle } from '../game/phase-title';
  import TransferMenu from '../transfer/TransferMenu.svelte';
  import TableScreen from './TableScreen.svelte';

  const room = useRoom();
  const { dealing, stage, members } = $derived(room.view);
  const status = $derived(
    dealing === 'offered' && lastOffer.in(room.id) === 'hosted' ? 'replaced' : (dealing ?? 'asking'),
  );
  const organiser = $derived(members.find(({ isOrganiser }) => isOrganiser));
  const turn = $derived(stage.kind === 'play' && !stage.play.now.turn.winner ? stage.play.now.turn : null);
  const isNeeded = $derived(status === 'hosting' && (turn !== null || stage.kind === 'dealing'));
  // Until the room is found, there is no telling whether it can have a dealer.
  const mayOffer = $derived(offersDue.has(room.id) && stage.kind !== 'searching');

  async function offer() {
    if (!room.isSaved) room.refusal = 'blocked';
    if (!room.isSaved || !(await room.player.offerToDeal(t.name, 'browser'))) offersDue.delete(room.id);
  }

  $effect(() => {
    if (dealing) offersDue.delete(room.id);
    else if (mayOffer) untrack(() => void offer());
  });
  $effect(() => {
    if (dealing && status !== 'replaced') lastOffer.set(room.id, dealing === 'hosting' ? 'hosted' : 'offered');
  });
  $effect(() => keepRunning(() => room.tick()));
  $effect(() => persistence.ask());
  // The title marks the tab as one to leave open. Chromium's Memory Saver also spares a hidden tab whose title changes.
  $effect(() => {
    const { title } = document;
    document.title = [t.tab, turn ? phaseTitle(turn.phase) : [], title].flat().join(' · ');
    return () => (document.title = title);
  });
</script>

<svelte:window onbeforeunload={(event) => isNeeded && event.preventDefault()} />

<TableScreen mayLeave={!isNeeded}>
  {#snippet footer()}
    {#if status === 'hosting'}
      <p class="row" role="status">
        <strong class="row good"><Spade />{t.status.hosting}</strong>
        {t.statusHint.hosting}
      </p>
    {/if}
  {/snippet}
  {#snippet notices()}
    {#if status !== 'hosting'}<OfferStatus {status} />{/if}
    <DealerAlerts />
  {/snippet}
  {#snippet settings()}
    <h3 class="eyebrow">{t.keepItRunning}</h3>
    <Needs />
    {#if persistence.isGranted !== true}<p class="dim small">{t.mayBeCleared}</p>{/if}
    <p class="dim small">
      {t.code}
      <Code key={room.key} />.
      {status === 'hosting' && organiser ? organiserWords.organisedBy(isolated(organiser.name)) : ''}
    </p>
    {#if status === 'hosting'}<TransferMenu />{/if}
  {/snippet}
</TableScreen>

<style>
  .row {
    --row-gap: 0 8px;
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
