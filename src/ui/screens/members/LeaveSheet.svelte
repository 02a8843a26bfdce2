<!-- A guest just leaves. A host or an organiser first names who takes the room over. -->
<script lang="ts">
  import { common } from '../../locales/home';
  import Sheet from '../../kit/Sheet.svelte';
  import { room as t, sharing } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { isAway, namesOfSharers, otherPeople } from '../../room/people';
  import SuccessorField from './SuccessorField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = useRoom();
  const { stage, members, isOrganiser, dealer } = $derived(room.view);
  const me = $derived(members.find(({ isMe }) => isMe));
  const others = $derived(otherPeople(room.view));
  const isPlaying = $derived(stage.kind === 'play' && !stage.play.now.turn.winner && stage.play.seat !== null);
  const sharers = $derived(namesOfSharers(room.view));
  let successor = $state<string | null>(null);

  const isSuccessorAway = $derived(others.some((member) => member.key === successor && isAway(room.view, member)));

  async function leave(event: SubmitEvent) {
    event.preventDefault();
    const handOn = dealer ? room.host.appoint : room.host.resign;
    if (successor === null || (await handOn(successor))) await room.player.leave();
  }
</script>

<Sheet title={t.leaveTitle} {onclose}>
  {#if me?.isOrganiser && (!isOrganiser || others.length === 0)}
    <p class="dim">{isOrganiser ? t.leaveAlone : t.leaveElsewhere}</p>
    <a class="button" href="#/">{common.home}</a>
  {:else}
    <p class="dim">{isPlaying ? t.leaveInPlay : t.leaveHint}</p>
    <form class="stack" onsubmit={leave}>
      {#if isOrganiser}<SuccessorField bind:key={successor} />{/if}
      {#if isOrganiser && sharers}<p class="small">{sharing.willMove(sharers)}</p>{/if}
      <button class="button danger" disabled={isOrganiser && successor === null}>
        {isSuccessorAway ? t.leaveAnyway : t.leaveNow}
      </button>
    </form>
  {/if}
  <button class="button" onclick={onclose}>{common.cancel}</button>
</Sheet>
