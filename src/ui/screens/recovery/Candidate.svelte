<!-- A member's offer to host, with what this device can do about it. -->
<script lang="ts">
  import type { HostingView } from '../../../room/view/types';
  import { isolated } from '../../locales/format';
  import Banner from '../../kit/Banner.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import { recovery as t, sharing } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { namesOfSharers } from '../../room/people';
  import { isGameOn } from '../../room/game-on';
  import { whyNoVote } from './why-no-vote';

  const { key, support, isBacked }: HostingView['candidates'][number] = $props();
  const room = useRoom();
  const { isHost, isOrganiser, hosting, members, hostOnline } = $derived(room.view);
  // A dealer hands over only between games. During one, or if it may be lost, its organiser has a vote like any player.
  const mayHandOver = $derived(isHost || (isOrganiser && !isGameOn(room.view) && (hostOnline || !hosting.canElect)));
  const member = $derived(members.find((one) => one.key === key));
  const name = $derived(isolated(member?.name ?? ''));
  const sharers = $derived(namesOfSharers(room.view));
  let isAsking = $state(false);

  /** Asks first if this device is behind or the host is back, since the votes for the takeover may be out of date. */
  function takeOver() {
    if (room.hasCaughtUp && !room.view.hostOnline) void room.heir.takeOver();
    else isAsking = true;
  }
</script>

<Banner
  calm
  title={member?.isMe ? t.youOffer : t.offers(name)}
  text={mayHandOver && !hosting.canElect
    ? undefined
    : (whyNoVote(room.view) ?? t.support(support, hosting.needed ?? 0))}
>
  {#if member?.isMe}
    {#if support >= (hosting.needed ?? Infinity)}
      <button class="button quiet" onclick={takeOver}>{t.takeOver}</button>
    {/if}
    <button class="button quiet" onclick={() => room.heir.withdraw()}>{t.withdraw}</button>
  {:else if mayHandOver || (hosting.canElect && hosting.mayEndorse && !isBacked)}
    <button class="button quiet" onclick={() => (isAsking = true)}>{mayHandOver ? t.handOver : t.back}</button>
  {/if}
</Banner>

{#if isAsking && member?.isMe}
  <Confirm
    title={t.takeOver}
    text={t.mayRewind}
    action={t.takeOver}
    onconfirm={() => room.heir.takeOver()}
    onclose={() => (isAsking = false)}
  />
{:else if isAsking}
  <Confirm
    title={mayHandOver ? t.handOverTitle(name) : t.backTitle(name)}
    text={mayHandOver ? `${t.handOverHint} ${sharers && sharing.willMove(sharers)}` : t.backHint}
    action={mayHandOver ? t.handOver : t.back}
    onconfirm={() => (mayHandOver ? room.host.handHosting(key) : room.heir.endorse(key))}
    onclose={() => (isAsking = false)}
  />
{/if}
