<!-- What everyone was told as a phase opened. -->
<script lang="ts">
  import Bus from '@lucide/svelte/icons/bus';
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Flame from '@lucide/svelte/icons/flame';
  import Lock from '@lucide/svelte/icons/lock-keyhole';
  import Scale from '@lucide/svelte/icons/scale';
  import Skull from '@lucide/svelte/icons/skull';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { headlines, tellNews, type Phase, type Play } from './telling';

  const ICONS = {
    question: Scale,
    verdict: Scale,
    trust: Flame,
    parts: Wrench,
    died: Skull,
    locked: Lock,
    released: DoorOpen,
    calm: CloudFog,
    ended: Bus,
  };

  const { play, phase }: { play: Play; phase: Phase } = $props();
</script>

<ul class="stack">
  {#each headlines(phase.news) as news, i (i)}
    {const Icon = $derived(ICONS[news.type])}
    <li class={{ bad: news.type === 'died', minor: news.type === 'trust' }}>
      <Icon size={18} />{tellNews(play, phase.board, news)}
    </li>
  {/each}
</ul>

<style>
  ul {
    --gap: 4px;
  }
  li {
    display: flex;
    gap: 8px;
    font-weight: 700;
    line-height: 1.25;
  }
  li:not(.bad) :global(svg) {
    color: var(--accent);
  }
  .minor {
    font-size: 0.9rem;
    font-weight: 500;
  }
</style>
