<!-- A parcel that is made anew whenever an entry comes, so what is copied is never out of date. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ManualTransfer } from '../../../client/manual-transfer';
  import { useRoom } from '../../room/open-room.svelte';
  import { transferOf } from '../../room/transfer.svelte';
  import SendText from '../../kit/SendText.svelte';

  const { label, name, make }: { label: string; name: string; make: (parcels: ManualTransfer) => string } = $props();
  const room = useRoom();
  const transfer = transferOf(room);
  // The room is redrawn on every tick; these change only with the entries.
  const held = $derived(transfer.entryCount);
  const phase = $derived(room.view.stage.kind === 'play' ? room.view.stage.play.now.index : 0);
  const text = $derived.by(() => {
    void held;
    return untrack(() => make(transfer.parcels));
  });
</script>

<SendText {label} {text} file="nightwood-{name}-{phase}.txt" onsent={() => transfer.parcels.handedOut()} />
