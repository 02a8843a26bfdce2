<!-- The audit's verdict in a line. A tap opens the whole of it, and the game's story. -->
<script lang="ts">
  import ShieldAlert from 'lucide-static/icons/shield-alert.svg?icon';
  import ShieldCheck from 'lucide-static/icons/shield-check.svg?icon';
  import Shield from 'lucide-static/icons/shield.svg?icon';
  import { revealIn } from '../../../room/device/evidence';
  import type { PlayView } from '../../../room/view/types';
  import Sheet from '../../kit/Sheet.svelte';
  import { audit as t } from '../../locales/audit';
  import { useRoom } from '../../room/open-room.svelte';
  import { auditingOf } from '../audit/audit.svelte';
  import { waitForReveal } from '../audit/patience';
  import { useGame } from '../game/catalog';
  import AfterPlay from '../story/AfterPlay.svelte';

  const { play }: { play: PlayView } = $props();
  const awaitsReveal = $derived.by(waitForReveal(useRoom()));
  const game = useGame();
  const auditing = $derived(auditingOf(play.id));
  const status = $derived(auditing.hasCrashed ? null : auditing.report?.status);
  const Icon = $derived(status === 'verified' ? ShieldCheck : status === 'failed' ? ShieldAlert : Shield);
  let isOpen = $state(false);

  $effect(() => {
    const evidence = play.evidence();
    if (revealIn(evidence) || !awaitsReveal) auditing.run(evidence, game.versions);
  });
</script>

<div role="status">
  <button class={['row glass', status]} onclick={() => (isOpen = true)}>
    <Icon />{status ? t.titles[status] : auditing.hasCrashed ? t.crashed : t.checking}
  </button>
</div>
{#if isOpen}
  <Sheet title={game.screens.titleOf(play.now)} onclose={() => (isOpen = false)}><AfterPlay {play} /></Sheet>
{/if}

<style>
  button {
    min-height: 44px;
    margin-inline: auto;
    padding: 4px 18px;
    border-radius: 22px;
    font-size: 20px;
    font-weight: 800;
  }
  .verified {
    color: var(--good);
  }
  .qualified {
    color: var(--accent);
  }
  .failed {
    color: var(--bad);
  }
</style>
