<!-- All that a cloner does in the clone's name, in a colour of its own. -->
<script lang="ts">
  import Ghost from 'lucide-static/icons/ghost.svg?icon';
  import { useRoom } from '../../room/open-room.svelte';
  import BallotBox from './BallotBox.svelte';
  import { owesVote } from './todo';
  import type { Voice } from './voices';
  import { nameOf, type Play } from './formatters';
  import { moves, t } from './words';

  const { play, voice, isLive }: { play: Play; voice: Voice; isLive: boolean } = $props();
  const room = useRoom();
  const title = $derived(t.asClone(nameOf(play, voice.seat)));
  const mayVote = $derived(voice.menu.ballot.length > 0);
</script>

<section class="card" aria-label={title} data-undecided={owesVote(voice) ? '' : undefined}>
  <div>
    <h2 class="row good"><Ghost size={22} />{title}</h2>
    <p class="dim small">
      {mayVote ? (play.bots.includes(voice.seat) && room.mode !== 'pass' ? t.botCloneHint : t.cloneHint) : t.cloneIdle}
    </p>
  </div>
  {#if mayVote}<BallotBox {play} {voice} label={moves.cloneVote} />{/if}
  {#if isLive && voice.ready.chosen}
    <p class="small good">{t.cloneIsReady}</p>
  {:else if isLive}
    <p class="dim small">{t.cloneFollows}</p>
    <button class="button small" onclick={() => room.player.getReady(play.now.index, voice.seat)}>
      {t.readyClone}
    </button>
  {/if}
</section>

<style>
  section {
    --accent: var(--good);
    gap: 8px;
    padding: 12px;
    border: 1px dashed var(--good);
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
