<!-- All that the whole table has seen. -->
<script lang="ts">
  import { daysOf } from './days';
  import News from './News.svelte';
  import OpenBallots from './OpenBallots.svelte';
  import { kindOf, type Play } from './formatters';
  import { t } from './words';

  const { play }: { play: Play } = $props();
</script>

{#each daysOf(play) as { number, steps } (number)}
  <section class="card">
    <h2>{t.dayNumber(number)}</h2>
    {#each steps as { phase, next } (phase.index)}
      <div class="stack">
        <h3 class="eyebrow">{t.phases[kindOf(phase)]}</h3>
        <OpenBallots {play} {phase} />
        <News {play} phase={next} />
      </div>
    {/each}
  </section>
{:else}
  <p class="dim centered">{t.noChronicle}</p>
{/each}

<style>
  div {
    --gap: 6px;
  }
  p {
    margin: 12dvh 24px;
  }
</style>
