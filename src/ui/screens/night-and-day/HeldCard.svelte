<!-- A phase's secrets, for a `Hold`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import HeldText from '../../kit/HeldText.svelte';
  import TipSlot from '../play/TipSlot.svelte';

  const { play, children }: { play: PlayView; children: Snippet } = $props();
</script>

<div class="card centered">
  <HeldText>
    <div class="stack">
      {@render children()}
      <TipSlot {play} place="held" />
    </div>
  </HeldText>
</div>

<style>
  .card {
    --gap: 12px;
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 12px - min(84px, 10dvh));
  }
</style>
