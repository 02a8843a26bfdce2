<!-- A parcel that is made anew whenever an entry comes, so what is copied is never out of date. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TransferContext } from '../../../room/codes/manual-transfer';
  import { useRoom } from '../../room/open-room.svelte';
  import { deskOf } from './manual-transfer.svelte';
  import SendText from '../../kit/SendText.svelte';

  const { label, name, make }: { label: string; name: string; make: (courier: TransferContext) => string } = $props();
  const room = useRoom();
  const desk = deskOf(room);
  // The room is redrawn on every tick; these change only with the entries.
  const held = $derived(room.entries().length);
  const phase = $derived(room.view.stage.kind === 'play' ? room.view.stage.play.now.index : 0);
  const text = $derived.by(() => {
    void held;
    return untrack(() => make(desk.courier));
  });
</script>

<SendText {label} {text} file="nightwood-{name}-{phase}.txt" onsent={() => desk.handedOut()} />
