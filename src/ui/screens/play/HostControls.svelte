<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const addTimeSheet = lazy(() => import('../hours/AddTimeSheet.svelte'), 'hours');
  const outlook = lazy(() => import('../hours/Outlook.svelte'), 'hours');
</script>

<script lang="ts">
  import Crown from 'lucide-static/icons/crown.svg?icon';
  import Pause from 'lucide-static/icons/pause.svg?icon';
  import Play from 'lucide-static/icons/play.svg?icon';
  import Plus from 'lucide-static/icons/plus.svg?icon';
  import SkipForward from 'lucide-static/icons/skip-forward.svg?icon';
  import type { Pace } from '../../../room/wire/pace';
  import type { PhaseView } from '../../../room/view/types';
  import Confirm from '../../kit/Confirm.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { play as t, recovery as recoveryWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { pending } from '../../room/pending';
  import { useGame } from '../game/catalog';
  import { scheduledGame } from '../hours/scheduled-game';
  import Commands from '../organiser/Commands.svelte';
  import ReadyCount from './ReadyCount.svelte';
  import Timer from './Timer.svelte';

  const { phase, pace }: { phase: PhaseView; pace: Pace } = $props();
  const room = useRoom();
  /** The phase in which the sheet was opened. It closes with that phase, so no tap meant for one lands on the next. */
  let openIn = $state<number | null>(null);
  let addingIn = $state<number | null>(null);
  let isAbandoning = $state(false);
  const isPaused = $derived(
    pending(room.view, 'pause').findLast((command) => command.phase === phase.index)?.paused ?? 'paused' in phase.timer,
  );
  const isEnding = $derived(pending(room.view, 'endPhase').some((command) => command.phase === phase.index));
  const { hold } = $derived(room.view.hosting);
  const { versions } = useGame();
  const game = $derived(scheduledGame(versions, room.view.stage));
  const isLive = $derived(pace.kind === 'live');

  function askToAbandon() {
    openIn = null;
    isAbandoning = true;
  }
</script>

<button class="round glass" aria-label={t.hostControls} onclick={() => (openIn = phase.index)}>
  <Crown size={20} />
</button>

{#if openIn === phase.index}
  <Sheet title={t.hostControls} onclose={() => (openIn = null)}>
    <Commands />
    {#if !room.mode}<div class="row">
        <span class="grow dim"><ReadyCount /></span>
        <Timer timer={phase.timer} />
      </div>
      <div class="row">
        <button class="button grow" onclick={() => room.host.pause(phase.index, !isPaused)}>
          {#if isPaused}<Play size={18} />{t.resume}{:else}<Pause size={18} />{t.pause}{/if}
        </button>
        {#if isLive}
          <button class="button grow" data-repeats onclick={() => room.host.extend(phase.index, 60_000)}>
            <Plus size={18} />{t.addMinute}
          </button>
        {:else}
          <button class="button grow" onclick={() => (addingIn = phase.index)}><Plus size={18} />{t.addTime}</button>
        {/if}
      </div>{/if}
    <button class="button primary" disabled={hold !== null || isEnding} onclick={() => room.host.endPhase(phase.index)}>
      <SkipForward size={18} />{t.endPhase}
    </button>
    <p class="dim small centered">
      {hold ? `${recoveryWords.hold[hold]}. ${recoveryWords.holdHint[hold]}` : t.endPhaseHint}
    </p>
    {#if !isLive}<Lazy module={outlook} props={{ game, phase, pace }} placeholder="none" />{/if}
    <button class="button quiet danger" onclick={askToAbandon}>{t.abandon}</button>
  </Sheet>
{/if}
{#if addingIn === phase.index}
  <Lazy module={addTimeSheet} props={{ game, phase, pace, onclose: () => (addingIn = null) }} />
{/if}
{#if isAbandoning}
  <Confirm
    title={t.abandonTitle}
    text={t.abandonHint}
    action={t.abandon}
    onconfirm={() => room.host.again(room.view.round, false)}
    onclose={() => (isAbandoning = false)}
  />
{/if}
