<script lang="ts">
  import CalendarPlus from 'lucide-static/icons/calendar-plus.svg?icon';
  import Megaphone from 'lucide-static/icons/megaphone.svg?icon';
  import { downloadFile } from '../../kit/save-file';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { phone as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useCatalog } from '../game/catalog';
  import { gameCalendar } from './game-calendar';
  import { notifications } from './notifications.svelte';
  import NudgeSheet from './NudgeSheet.svelte';
  import { persistence } from './persistence.svelte';
  import { isIos } from './storage-risk';

  const room = useRoom();
  const catalog = useCatalog();
  const running = $derived.by(() => {
    const { stage } = room.view;
    return stage.kind === 'play' && stage.play.now.turn.winner === null ? stage : null;
  });
  const game = $derived(running && catalog.module(running.terms.game).value);
  let sheet = $state<'nudge' | 'calendar' | null>(null);

  // A phone offers a downloaded file to its calendar, but not a shared one.
  const saveCalendar = () =>
    running && game && downloadFile('nightwood.ics', gameCalendar(running, room.now, game), 'text/calendar');
</script>

{#if running || notifications.state !== 'impossible'}<h3 class="eyebrow">{t.reminders}</h3>{/if}
{#if notifications.state !== 'impossible'}
  <Switch
    label={t.notify}
    hint={notifications.state === 'blocked' ? t.notifyBlocked : t.notifyHint}
    on={notifications.state === 'on'}
    onflip={notifications.state === 'blocked' ? undefined : notifications.turn}
  />
{:else if running && isIos()}
  <p class="dim small">{t.notifyIos}</p>
{/if}
{#if running}
  <div class="row">
    <button class="button grow" onclick={() => (sheet = 'nudge')}><Megaphone size={18} />{t.nudge}</button>
    {#if running.terms.pace.kind === 'classic'}
      <button class="button grow" onclick={() => (sheet = 'calendar')}><CalendarPlus size={18} />{t.calendar}</button>
    {/if}
  </div>
  {#if running.terms.pace.kind === 'classic' && persistence.isGranted === false}
    <p class="dim small">{t.mayBeCleared}</p>
  {/if}

  {#if sheet === 'nudge'}
    <NudgeSheet play={running.play} onclose={() => (sheet = null)} />
  {:else if sheet === 'calendar'}
    <Sheet title={t.calendar} onclose={() => (sheet = null)}>
      <p>{t.calendarHint}</p>
      <p>{t.calendarAlarms}</p>
      <button class="button primary" onclick={saveCalendar}><CalendarPlus size={18} />{t.saveCalendar}</button>
      <p class="dim small">{t.calendarMoves}</p>
    </Sheet>
  {/if}
{/if}
