<script lang="ts">
  import { nameOf, tellAction, type Play } from './formatters';
  import { moves } from './words';

  const { play }: { play: Play } = $props();
</script>

{#each play.now.picks as { seat, action } (seat)}
  <p class="good">{moves.partnerPick(nameOf(play, seat), tellAction(play, action))}</p>
{/each}
