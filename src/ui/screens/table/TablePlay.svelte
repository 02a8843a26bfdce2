<script lang="ts">
  import { MASTER } from '../../../room/wire/post';
  import { table as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import ReadyCount from '../play/ReadyCount.svelte';
  import { announcementOf, type PlayProps } from '../game/screens';
  import LatestAnnouncement from '../talk/LatestAnnouncement.svelte';
  import RecentTalk from '../talk/RecentTalk.svelte';

  const RECENT = 4;

  const { play, terms }: PlayProps = $props();
  const { screens } = useGame();
  const { turn, chat } = $derived(play.now);
  /** A phase's news tells how the one before it went. */
  const earlier = $derived(
    play.phases
      .slice(1, -1)
      .map((phase) => ({
        phase: play.phases[phase.index - 1] ?? phase,
        text: screens.headlines(play, phase).join(' '),
      }))
      .slice(-RECENT)
      .reverse(),
  );
</script>

<p class="unseen" role="status">{announcementOf(screens, play)}</p>
<LatestAnnouncement {play} />
{#if turn.winner}
  <div class="card"><screens.End {play} {terms} /></div>
{:else}
  <div class="both">
    <div class="card table">
      <screens.Table {play} {terms} />
      {#if terms.pace.kind === 'live'}
        <p class="dim small"><ReadyCount /></p>
      {/if}
    </div>
    {#if chat.some(({ by }) => by !== MASTER)}
      <RecentTalk {play} maxLines={6} />
    {:else if earlier.length > 0}
      <section class="card small">
        <h2 class="eyebrow">{t.before}</h2>
        {#each earlier as { phase, text } (phase.index)}
          <p class="past"><strong>{screens.titleOf(phase)}.</strong> {text}</p>
        {/each}
      </section>
    {/if}
  </div>
{/if}

<style>
  .both {
    display: grid;
    gap: 12px;
    align-items: center;
  }
  .table {
    --tile-height: 48px;
    --tile-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: 8px;
    padding: 12px;
  }
  .past {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  @media (min-width: 800px) {
    .both {
      grid-template-columns: 1fr 220px;
    }
  }
</style>
