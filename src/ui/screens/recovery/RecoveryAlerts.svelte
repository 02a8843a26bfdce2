<!-- Tells everyone when a seat or the hosting moves to another device. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const candidateBanner = lazy(() => import('./Candidate.svelte'));
  const seatAlerts = lazy(() => import('./SeatAlerts.svelte'));
  const dealerNews = lazy(() => import('../organiser/DealerNews.svelte'), 'dealer');
</script>

<script lang="ts">
  import Lazy from '../../kit/Lazy.svelte';
  import { isolated } from '../../locales/format';
  import Banner from '../../kit/Banner.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import { recovery as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import SharersMoved from '../members/SharersMoved.svelte';
  import Announcement from '../../kit/Announcement.svelte';

  const room = useRoom();
  const { hosting, fork, stage, members, round, standing, hostOnline, waiting } = $derived(room.view);
  const { dealer, dealerOffers, isOrganiser } = $derived(room.view);
  const play = $derived(stage.kind === 'play' && !stage.play.now.turn.winner ? stage.play : null);
  const host = $derived(members.find(({ isHost }) => isHost));
  let isChangingSides = $state(false);
</script>

{#if hosting.isElsewhere && !hosting.hasGoneOn && stage.kind !== 'searching'}
  <Banner
    calm
    title={hostOnline ? t.elsewhere : t.unhosted}
    text={room.hasCaughtUp ? (hostOnline ? t.elsewhereHint : t.unhostedHint) : t.elsewhereBehind}
  >
    <button class="button quiet" onclick={() => room.heir.takeOver()}>
      {room.hasCaughtUp ? t.hostHere : t.hostHereAnyway}
    </button>
  </Banner>
{/if}
{#if hosting.split || hosting.hasGoneOn}
  {const split = $derived(!hosting.hasGoneOn && hosting.split)}
  <Banner title={split ? t.split : t.goneOn} text={split ? t.splitHint(split.here, split.there) : t.goneOnHint}>
    <button class="button quiet" onclick={() => (isChangingSides = true)}>{t.changeSides}</button>
  </Banner>
  {#if isChangingSides}
    <Confirm
      title={split ? t.changeSidesTitle : t.skipTitle}
      text={split ? t.changeSidesHint : t.skipHint}
      action={t.changeSides}
      onconfirm={() => room.heir.changeSides()}
      onclose={() => (isChangingSides = false)}
    />
  {/if}
{:else if hosting.hold}
  <Banner calm title={t.hold[hosting.hold]} text={t.holdHint[hosting.hold]} />
{/if}
{#if standing === 'member'}
  {#each hosting.candidates as candidate (candidate.key)}<Lazy module={candidateBanner} props={candidate} />{/each}
  {#if hosting.term > 0 && host && !dealer && !hosting.isElsewhere && !hosting.hold}
    <Announcement id="{room.id}/term/{hosting.term}" title={t.newHost(isolated(host.name))} />
  {/if}
  <SharersMoved />
{/if}
{#if (dealer && standing === 'member') || (isOrganiser && dealerOffers.length > 0)}
  <Lazy module={dealerNews} props={{}} />
{/if}
{#if fork === 'overruled' && !hosting.split}
  <Announcement id="{room.id}/overruled/{round}/{hosting.term}" title={t.overruled} text={t.overruledHint} />
{/if}
{#if play && (play.handovers.length > 0 || play.formerSeat !== null || waiting.length > 0)}
  <Lazy module={seatAlerts} props={{ play }} />
{/if}
