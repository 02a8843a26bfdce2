<!-- Says why the last tap did nothing. As a popover it also shows above an open sheet. -->
<script lang="ts">
  import { common } from '../../locales/home';
  import Banner from '../../kit/Banner.svelte';
  import { room as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const SHOWN_MS = 8000;
  const room = useRoom();

  function show(toast: HTMLElement) {
    if ('showPopover' in toast) toast.showPopover();
    const timer = setTimeout(() => (room.refusal = null), SHOWN_MS);
    return () => clearTimeout(timer);
  }
</script>

{#if room.refusal}
  <div class="column arrive" popover="manual" {@attach show}>
    <Banner title={t.refusal[room.refusal]}>
      <button class="button quiet" onclick={() => (room.refusal = null)}>{common.close}</button>
    </Banner>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 9;
    inset: max(8px, env(safe-area-inset-top)) 0 auto;
    border: 0;
    background: none;
  }
</style>
