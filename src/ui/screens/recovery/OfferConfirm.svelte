<script lang="ts">
  import Confirm from '../../kit/Confirm.svelte';
  import { recovery as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { whyNoVote } from './why-no-vote';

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
