<!-- The way to a prediction, for a player who is out. It says how far the last one has got, and never what is in it. -->
<script lang="ts">
  import Sparkles from 'lucide-static/icons/sparkles.svg?icon';
  import type { PlayView } from '../../../room/view/types';
  import { scores as t } from '../../locales/story';
  import PredictSheet from './PredictSheet.svelte';

  const { play }: { play: PlayView } = $props();
  const { prediction } = $derived(play);
  let isOpen = $state(false);
</script>

<button class="row" onclick={() => (isOpen = true)}>
  <Sparkles size={22} />
  <span class="grow">
    <b>{prediction ? t.change : t.predict}</b>
    <span class="dim small" role="status">{prediction ? t.progress[prediction.progress] : t.predictHint}</span>
  </span>
</button>
{#if isOpen}<PredictSheet {play} onclose={() => (isOpen = false)} />{/if}

<style>
  button {
    flex: none;
    padding: 8px 14px;
    border: 1px solid color-mix(in srgb, var(--accent) 55%, transparent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--accent) 9%, var(--night));
    color: var(--accent);
    line-height: 1.25;
    text-align: start;
  }
  .grow {
    display: grid;
  }
</style>
