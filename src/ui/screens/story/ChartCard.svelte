<!-- The chart, with its figures in words for a screen reader. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import { isolated } from '../../locales/format';
  import { drawChart } from './chart';
  import SvgDrawing from './SvgDrawing.svelte';
  import type { Story } from '../game/story';

  interface Props {
    story: Story;
    now: number;
    chosen: Seat | null;
    onpick: (seat: Seat) => void;
  }
  const { story, now, chosen, onpick }: Props = $props();
  const { title, series, level, standings, moments, key } = $derived(story.chart);

  const figures = $derived([
    ...series.map(({ label }, i) => `${label}: ${moments[now]?.counts[i]}`),
    ...(moments[now]?.seats ?? []).flatMap((seat, i) => {
      const facts = [seat.standing !== 'gone' && `${level.label} ${seat.level}`, standings[seat.standing]];
      const name = isolated(story.cast[i]?.name ?? '');
      return chosen === null || chosen === i ? `${name}: ${facts.filter(Boolean).join(', ')}` : [];
    }),
  ]);
</script>

<figure class="card">
  <h2>{title}</h2>
  <SvgDrawing drawing={drawChart(story, now, chosen)} label={`${title}. ${figures.join('. ')}`} {onpick} />
  <figcaption class="dim">{key}</figcaption>
</figure>

<style>
  figure {
    padding: 14px 10px 12px;
  }
  h2 {
    font-size: 1.15rem;
  }
  figcaption {
    font-size: 0.78rem;
  }
</style>
