<!-- How to give the room a dealer of either kind. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import Copy from 'lucide-static/icons/copy.svg?icon';
  import CopyField from '../../kit/CopyField.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { organiser as t } from '../../locales/dealer';
  import { room as roomWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import DealerOffer from './DealerOffer.svelte';
  import { shellWord } from './shell';

  const { onclose }: { onclose: () => void } = $props();
  const room = useRoom();
  const fields = $state<Record<string, CopyField>>({});
  let copied = $state<string | null>(null);

  const { term } = room.view.hosting;
  $effect(() => {
    if (room.view.hosting.term !== term) onclose();
  });
</script>

{#snippet copyable(label: string, value: string)}
  <div class="row">
    <CopyField bind:this={fields[label]} {label} {value} />
    <button
      class="round"
      aria-label="{copied === value ? roomWords.copied : roomWords.copy}: {label}"
      onclick={async () => (copied = (await fields[label]?.copy()) ? value : null)}
    >
      {#if copied === value}<Check size={20} />{:else}<Copy size={20} />{/if}
    </button>
  </div>
{/snippet}

<Sheet title={room.view.dealer ? t.useAnother : t.use} {onclose}>
  <p class="dim">{room.view.master?.isMe ? t.useHintAsMaster : t.useHint}</p>
  {#if room.view.format === 1}
    <p class="bad" role="alert">{roomWords.refusal['old-room']}</p>
  {:else}
    <section class="stack">
      <h3>{t.inBrowser}</h3>
      <p class="dim small">{t.inBrowserHint}</p>
      {@render copyable(roomWords.roomLink, room.link)}
    </section>
    <section class="stack">
      <h3>{t.asCommand}</h3>
      <p class="dim small">{t.asCommandHint}</p>
      {@render copyable(t.command, `nightwood host ${shellWord(room.link)}`)}
    </section>
    {#each room.view.dealerOffers as offer (offer.key)}
      <DealerOffer {...offer} />
    {:else}
      <p class="dim small">{t.thenLetIt}</p>
    {/each}
  {/if}
</Sheet>

<style>
  section {
    --gap: 6px;
    --row-gap: 4px;
  }
  button {
    color: var(--accent);
  }
</style>
