<!-- A relay's own words, set apart so that they can't pass for the app's. -->
<script lang="ts">
  import { connection as t } from '../../locales/room';

  const { words }: { words: string | undefined } = $props();
</script>

{#if words}<p class="dim">{t.relaySays} <q><bdi>{words}</bdi></q></p>{/if}

<style>
  p {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  bdi {
    font-style: italic;
  }
</style>
