<script lang="ts">
  import type { Ask } from '../../../room/codes/parcel';
  import Sheet from '../../kit/Sheet.svelte';
  import { transfer as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { transferOf } from '../../room/transfer.svelte';
  import OpenParcel from './OpenParcel.svelte';
  import SendParcel from './SendParcel.svelte';

  const room = useRoom();
  const transfer = transferOf(room);
  const ask = $derived(transfer.asks.get(transfer.answering));
  let isCatchingUp = $state(false);

  function nameOf(from: Ask): string {
    const key = transfer.parcels.senderOf(from);
    return room.view.members.find((member) => member.key === key)?.name ?? t.newcomer;
  }
</script>

<p class="dim small">{t.hostIntro}</p>
<h3>{t.openTheirs}</h3>
<OpenParcel />
<h3>{t.sendAnswer}</h3>
<p class="dim small">{ask ? t.sendAnswerHint : t.noAnswerYet}</p>
{#if ask}
  <label class="row">
    {t.recipient}
    <select class="field grow" bind:value={transfer.answering}>
      {#each transfer.asks as [box, from] (box)}<option value={box}>{nameOf(from)}</option>{/each}
    </select>
  </label>
  {#key ask}<SendParcel label={t.answer} name="answer" make={(parcels) => parcels.answerTo(ask)} />{/key}
{/if}
<button class="button quiet" onclick={() => (isCatchingUp = true)}>{t.catchUp}</button>

{#if isCatchingUp}
  <Sheet title={t.catchUpTitle} onclose={() => (isCatchingUp = false)}>
    <p class="dim small">{t.catchUpHint}</p>
    <SendParcel label={t.catchUpTitle} name="everyone" make={(parcels) => parcels.parcelForEveryone()} />
  </Sheet>
{/if}
