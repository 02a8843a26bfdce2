<!-- What everyone was told as a phase opened. -->
<script lang="ts">
  import Bus from 'lucide-static/icons/bus.svg?icon';
  import CloudFog from 'lucide-static/icons/cloud-fog.svg?icon';
  import DoorOpen from 'lucide-static/icons/door-open.svg?icon';
  import Flame from 'lucide-static/icons/flame.svg?icon';
  import Lock from 'lucide-static/icons/lock-keyhole.svg?icon';
  import Scale from 'lucide-static/icons/scale.svg?icon';
  import Skull from 'lucide-static/icons/skull.svg?icon';
  import Wrench from 'lucide-static/icons/wrench.svg?icon';
  import Sentence from '../../kit/Sentence.svelte';
  import { bulletin } from './bulletin';
  import type { Phase, Play } from './formatters';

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
  {#each bulletin(play, phase.board, phase.news) as { type, text } (type)}
    {const Icon = $derived(ICONS[type])}
    <li class={{ bad: type === 'died', minor: type === 'trust' }}>
      <Icon size={18} /><span class="whole"><Sentence {text} /></span>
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
