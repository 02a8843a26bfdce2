<script lang="ts">
  import Confirm from '../../kit/Confirm.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { t, whyNoVote } from './words';

  const { me, ondone, onclose }: { me: string; ondone: () => void; onclose: () => void } = $props();
  const room = useRoom();
</script>

<Confirm
  title={t.offer}
  text={whyNoVote(room.view) ?? t.offerHint}
  action={t.offer}
  onconfirm={() => room.heir.endorse(me).then(ondone)}
  {onclose}
/>
