<!-- How the phase before this one went, for all to see. -->
<script lang="ts" generics="S extends NightAndDay">
  import Dices from 'lucide-static/icons/dices.svg?icon';
  import Footprints from 'lucide-static/icons/footprints.svg?icon';
  import Scale from 'lucide-static/icons/scale.svg?icon';
  import Speech from 'lucide-static/icons/speech.svg?icon';
  import Sunrise from 'lucide-static/icons/sunrise.svg?icon';
  import Vote from 'lucide-static/icons/vote.svg?icon';
  import type { PlayView } from '../../../room/view/types';
  import Sentence from '../../kit/Sentence.svelte';
  import { isDeparture } from './formatters';
  import type { NightAndDay, TableGame } from './types';

  const ICONS: TableGame<NightAndDay>['icons'] = {
    exiled: Footprints,
    calm: Sunrise,
    'no-exile': Scale,
    totals: Vote,
    runoff: Scale,
    lot: Dices,
    'last-words': Speech,
  };

  const { play, game, news }: { play: PlayView<S>; game: TableGame<S>; news: S['news'][] } = $props();
</script>

{#each news as item, i (i)}
  {const text = $derived(game.tellNews(play, item))}
  {#if text}
    {const Icon = $derived(game.icons[item.type] ?? ICONS[item.type])}
    <p class="row">
      {#if isDeparture(item) && item.role}
        <img src={game.roleOf(play, item.role).picture} alt="" width="40" height="40" />
      {:else}
        <span class={['icon', { bad: isDeparture(item) }]}><Icon size={22} /></span>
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
