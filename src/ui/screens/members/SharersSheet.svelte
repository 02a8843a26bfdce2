<!-- Adds, renames and removes the friends who play on the host's phone. -->
<script lang="ts">
  import Sheet from '../../kit/Sheet.svelte';
  import { room as roomWords, sharing as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { sharersOf } from '../../room/people';
  import Members from './Members.svelte';
  import PersonForm from './PersonForm.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = useRoom();
  const sharers = $derived(sharersOf(room.view));
  const obstacle = $derived(room.view.dealer ? 'dealer-and-sharers' : room.view.format === 1 ? 'old-format' : null);
</script>

<Sheet title={t.heading} {onclose}>
  <p class="dim">{obstacle ? roomWords.refusal[obstacle] : t.hint}</p>
  {#if sharers.length > 0}<Members members={sharers} />{/if}
  {#if !obstacle}
    <PersonForm label={t.name} />
    {#if room.view.stage.kind === 'play'}<p class="dim small">{t.nextGame} {t.gotPhone}</p>{/if}
  {/if}
</Sheet>
