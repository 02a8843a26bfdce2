<script lang="ts">
  import Hourglass from 'lucide-static/icons/hourglass.svg?icon';
  import Pause from 'lucide-static/icons/pause.svg?icon';
  import type { Timer } from '../../../room/wire/entry';
  import { clockTime, minutesAndSeconds, weekdayAndTime } from '../../app/time';
  import { play as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const HOUR = 3600;
  const DAY = 24 * HOUR;
  const URGENT = 10;

  /** `isBare` leaves out its pill, for a bar that has no room for one. */
  const { timer, isBare = false }: { timer: Timer; isBare?: boolean } = $props();
  const room = useRoom();
  const { stage } = $derived(room.view);
  const isClassic = $derived(stage.kind === 'play' && stage.terms.pace.kind === 'classic');
  const seconds = $derived(
    Math.max(0, Math.ceil(('paused' in timer ? timer.paused : timer.deadline - room.now) / 1000)),
  );
  const isUrgent = $derived('deadline' in timer && seconds <= URGENT);
  const left = $derived(
    seconds > HOUR
      ? t.hoursAndMinutes(Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / 60))
      : minutesAndSeconds(seconds),
  );
</script>

<span class="unseen" aria-live="assertive">
  {#if isUrgent && seconds > 0}{t.hurry}{/if}
</span>
<div role="timer" aria-label={t.timeLeft} class={['row', isBare ? 'bare' : 'glass', { bad: isUrgent }]}>
  {#if 'paused' in timer}
    <Pause size={16} />{t.paused} · {left}
  {:else if seconds === 0}
    <span class="small">{room.view.hostOnline ? t.timeUp : t.waitingForHost}</span>
  {:else}
    <Hourglass size={16} />
    <span>
      {left}
      {#if isClassic || seconds > HOUR}
        <span class="until">{t.until((seconds < DAY ? clockTime : weekdayAndTime)(timer.deadline))}</span>
      {/if}
    </span>
  {/if}
</div>

<style>
  div {
    --row-gap: 6px;
    flex: none;
    padding: 5px 12px;
    border-radius: 17px;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    text-shadow: none;
  }
  .until {
    display: block;
    font-size: 0.75rem;
    font-weight: 600;
  }
  .bare {
    --row-gap: 4px;
    max-width: 100%;
    padding: 0;
    line-height: 1.15;
  }
</style>
