<script lang="ts">
  import { update } from '../app/update.svelte';
  import { room as t } from '../locales/room';

  const { look }: { look: 'primary' | 'quiet' } = $props();
  let isFetching = $state(false);

  async function fetchAndApply() {
    isFetching = true;
    await update.fetchAndApply().finally(() => (isFetching = false));
  }
</script>

<button class={['button', look]} disabled={isFetching} onclick={fetchAndApply}>
  {isFetching ? t.updating : t.update}
</button>
