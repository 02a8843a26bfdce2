<!-- A room with no place left. A player whose phone is gone can still ask for their seat. -->
<script lang="ts">
  import { LIMITS } from '../../../room/wire/limits';
  import Halt from '../../kit/Halt.svelte';
  import { room as t } from '../../locales/room';
  import NameForm from '../members/NameForm.svelte';
  import { useRoom } from '../../room/open-room.svelte';

  const room = useRoom();
  const { stage, hasAskedToJoin } = $derived(room.view);
  const isGameOn = $derived(stage.kind === 'play' && !stage.play.now.turn.winner);
</script>

<Halt title={t.full} text={t.fullHint(LIMITS.members)}>
  {#if isGameOn && hasAskedToJoin}
    <p class="good" role="status">{t.askedForSeat}</p>
  {:else if isGameOn}
    <p>{t.hadASeat}</p>
    <NameForm action={t.askForSeat} />
  {/if}
</Halt>
