<script lang="ts">
  import { answerTo, catchUpParcel } from '../../../room/codes/manual-transfer';
  import Sheet from '../../kit/Sheet.svelte';
  import { transfer as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { deskOf } from './manual-transfer.svelte';
  import OpenParcel from './OpenParcel.svelte';
  import SendParcel from './SendParcel.svelte';

  const room = useRoom();
  const desk = deskOf(room);
  const ask = $derived(desk.asks.get(desk.answering));
  let isCatchingUp = $state(false);

  function nameOf(box: string): string {
    const key = room.ledger.record.members.find((member) => member.box === box)?.key;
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
    <select class="field grow" bind:value={desk.answering}>
      {#each desk.asks.keys() as box (box)}<option value={box}>{nameOf(box)}</option>{/each}
    </select>
  </label>
  {#key ask}<SendParcel label={t.answer} name="answer" make={(courier) => answerTo(courier, ask)} />{/key}
{/if}
<button class="button quiet" onclick={() => (isCatchingUp = true)}>{t.catchUp}</button>

{#if isCatchingUp}
  <Sheet title={t.catchUpTitle} onclose={() => (isCatchingUp = false)}>
    <p class="dim small">{t.catchUpHint}</p>
    <SendParcel label={t.catchUpTitle} name="everyone" make={catchUpParcel} />
  </Sheet>
{/if}
