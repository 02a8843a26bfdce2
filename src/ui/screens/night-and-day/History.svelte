<!-- All that this seat has been told, newest first. -->
<script lang="ts" generics="S extends NightAndDay">
  import type { PlayView } from '../../../room/view/types';
  import Ballots from '../play/Ballots.svelte';
  import { Privacy } from '../play/privacy.svelte';
  import PrivacyToggle from '../play/PrivacyToggle.svelte';
  import PrivateLine from '../play/PrivateLine.svelte';
  import { ballotsOf, phaseFormatters, tellOwnBallot } from './formatters';
  import News from './News.svelte';
  import type { NightAndDay, TableGame } from './types';

  const { play, game }: { play: PlayView<S>; game: TableGame<S> } = $props();
  const t = $derived(game.words);
  const { titleOf } = $derived(phaseFormatters(t));
  const privacy = new Privacy(() => play.now.index);
  const { phases } = $derived(play);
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
  {const move = $derived(tellOwnBallot(t, play, phase) ?? game.tellOwnAction(play, phase))}
  <section class="card">
    <h2>{titleOf(phase)}</h2>
    <News {play} {game} news={next.news} />
    {#if phase.ballots.length > 0}
      <Ballots ballots={ballotsOf(play, phase)} />
    {/if}
    {#if privacy.isShown}
      {#each [...(move ? [move] : []), ...game.tellNotices(play, next)] as text, i (i)}<PrivateLine {text} />{/each}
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
