<!-- How the phase before this one went, for all to see. -->
<script lang="ts">
  import Footprints from 'lucide-static/icons/footprints.svg?icon';
  import Scale from 'lucide-static/icons/scale.svg?icon';
  import Skull from 'lucide-static/icons/skull.svg?icon';
  import Speech from 'lucide-static/icons/speech.svg?icon';
  import Sunrise from 'lucide-static/icons/sunrise.svg?icon';
  import Vote from 'lucide-static/icons/vote.svg?icon';
  import type { Forest, News } from '../../../engine/forest/types';
  import type { PlayView } from '../../../room/view/types';
  import Sentence from '../../kit/Sentence.svelte';
  import { PORTRAITS } from './art';
  import { tellNews } from './formatters';

  const ICONS = {
    eaten: Skull,
    left: Footprints,
    exiled: Footprints,
    calm: Sunrise,
    'no-exile': Scale,
    totals: Vote,
    runoff: Scale,
    'last-words': Speech,
  };

  const { play, news }: { play: PlayView<Forest>; news: News[] } = $props();
</script>

{#each news as item, i (i)}
  {const text = $derived(tellNews(play, item))}
  {#if text && item.type !== 'ballots'}
    {const Icon = $derived(ICONS[item.type])}
    <p class="row">
      {#if 'role' in item && item.role}
        <img src={PORTRAITS[item.role]} alt="" width="40" height="40" />
      {:else}
        <span class={['icon', { bad: 'who' in item }]}><Icon size={22} /></span>
      {/if}
      <span class="whole"><Sentence {text} /></span>
    </p>
  {/if}
{/each}

<style>
  p {
    font-weight: 700;
    line-height: 1.25;
  }
  img,
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 11px;
    background: var(--raised);
  }
  .icon:not(.bad) {
    color: var(--accent);
  }
</style>
