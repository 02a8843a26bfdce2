<!-- Tells everyone that a dealer hosts and who has the controls, and shows the organiser the offers. -->
<script lang="ts">
  import { forgetWhere } from '../../app/preferences';
  import Announcement from '../../kit/Announcement.svelte';
  import { organiser as t } from '../../locales/dealer';
  import { isolated } from '../../locales/format';
  import { useRoom } from '../../room/open-room.svelte';
  import DealerOffer from './DealerOffer.svelte';
  import { isGameOn } from '../../room/game-on';

  const room = useRoom();
  const { dealer, dealerOffers, isOrganiser, members, hosting, hostDealt } = $derived(room.view);
  const organiser = $derived(members.find((member) => member.isOrganiser));
  const wasOnPhone = $derived(hostDealt && isGameOn(room.view));
  const topic = `${room.id}/organiser/`;
  const id = $derived(`${topic}${hosting.term}/${organiser?.key}`);

  // The part may come back to someone who has had it, and that is news again.
  $effect(() => {
    if (organiser) forgetWhere((name) => name.includes(topic) && !name.endsWith(id));
  });
</script>

{#if dealer && organiser}
  <Announcement
    {id}
    title={isOrganiser ? t.youOrganise : t.organises(isolated(organiser.name))}
    text={wasOnPhone ? t.hostDealt : isOrganiser ? t.youOrganiseHint : undefined}
  />
{/if}
{#if isOrganiser}
  {#each dealerOffers as offer (offer.key)}<DealerOffer {...offer} />{/each}
{/if}
