<!-- One voice's ballot, in either vote. -->
<script lang="ts">
  import DoorOpen from 'lucide-static/icons/door-open.svg?icon';
  import Lock from 'lucide-static/icons/lock-keyhole.svg?icon';
  import type { PublicTally } from '../../../engine/cabin';
  import type { Choice } from '../../../engine/core';
  import { useRoom } from '../../room/open-room.svelte';
  import MoveStatus from './MoveStatus.svelte';
  import Seats from './Seats.svelte';
  import { voteOf, type Voice } from './voices';
  import { tellChoice, type Play } from './formatters';

  interface Props {
    play: Play;
    voice: Voice;
    label: string;
    tally?: PublicTally | null;
  }
  const { play, voice, label, tally = null }: Props = $props();
  const room = useRoom();
  const { now } = $derived(play);
  const chosen = $derived(voteOf(voice));
  const seats = $derived(voice.menu.ballot.filter((choice) => typeof choice === 'number'));

  // Casting the same ballot again would move it to the back of the order.
  const cast = (vote: Choice | null) => vote === chosen || room.player.declare(now.index, voice.seat, { vote });
</script>

{#if seats.length > 0}
  <Seats {play} {label} {seats} {tally} chosen={[chosen]} onpick={cast} />
{:else}
  <div class="answers" role="group" aria-label={label}>
    {#each voice.menu.ballot as answer (answer)}
      <button class="button" aria-pressed={answer === chosen} onclick={() => cast(answer)}>
        {#if answer === 'lock'}<Lock size={20} />{:else}<DoorOpen size={20} />{/if}
        {tellChoice(play, now.board, answer)}
      </button>
    {/each}
  </div>
{/if}
<MoveStatus
  move={voice.ballot}
  tell={({ vote }) => (vote === null ? null : tellChoice(play, now.board, vote))}
  onwithdraw={() => cast(null)}
/>

<style>
  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .button {
    min-height: 50px;
    padding-inline: 10px;
    font-size: 0.95rem;
    text-align: start;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 13%, var(--surface));
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
