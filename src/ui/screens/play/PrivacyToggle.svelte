<!-- A heading, with the button that shows or hides the secrets under it. -->
<script lang="ts">
  import { play as t } from '../../locales/room';
  import type { Privacy } from './privacy.svelte';

  const { title, privacy }: { title: string; privacy: Privacy } = $props();
</script>

<div class="row">
  <h2 class="eyebrow">{title}</h2>
  <button class="button quiet small" aria-expanded={privacy.isShown} onclick={() => privacy.toggle()}>
    {privacy.isShown ? t.hideSecrets : t.showSecrets}
  </button>
</div>

<style>
  div {
    justify-content: space-between;
  }
  h2 {
    flex: none;
  }
  button {
    /* It lies over the text below it, which would otherwise take its taps. */
    position: relative;
    margin-block: -10px;
    margin-inline-end: -10px;
    text-align: end;
  }
</style>
