<!-- All that this seat has been told, newest first. -->
<script lang="ts">
  import type { Forest } from '../../../engine/forest/types';
  import type { PlayView } from '../../../room/view/types';
  import Ballots from '../../screens/play/Ballots.svelte';
  import { Privacy } from '../../screens/play/privacy.svelte';
  import PrivacyToggle from '../../screens/play/PrivacyToggle.svelte';
  import PrivateLine from '../../screens/play/PrivateLine.svelte';
  import News from './News.svelte';
  import { tellOwnMove, tellNotices, titleOf } from './formatters';
  import { t } from './words';

  const { play }: { play: PlayView<Forest> } = $props();
  const privacy = new Privacy(() => play.now.index);
  const { phases, names } = $derived(play);
  const closed = $derived(
    phases.flatMap((phase, i) => (phases[i + 1] ? { phase, next: phases[i + 1]! } : [])).reverse(),
  );
</script>

{#if closed.length === 0}
  <p class="dim centered empty">{t.noHistory}</p>
{:else if play.seat !== null}
  <PrivacyToggle title={t.ownHistory} {privacy} />
{/if}

{#each closed as { phase, next } (phase.index)}
  {const move = $derived(tellOwnMove(play, phase))}
  <section class="card">
    <h2>{titleOf(phase)}</h2>
    <News {play} news={next.news} />
    {#if phase.ballots.length > 0}
      <Ballots
        ballots={phase.ballots.map(({ seat, vote }) => ({ by: names[seat] ?? '', vote: names[Number(vote)] ?? '' }))}
      />
    {/if}
    {#if privacy.isShown}
      {#each [...(move ? [move] : []), ...tellNotices(play, next)] as text (text)}<PrivateLine {text} />{/each}
    {/if}
  </section>
{/each}

<style>
  .empty {
    margin: 12dvh 24px;
  }
  section {
    gap: 9px;
  }
</style>
