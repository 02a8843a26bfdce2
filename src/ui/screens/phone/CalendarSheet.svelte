<script lang="ts">
  import CalendarPlus from 'lucide-static/icons/calendar-plus.svg?icon';
  import type { Stage } from '../../../room/view/types';
  import { scheduleOf } from '../../../room/wire/schedule';
  import Banner from '../../kit/Banner.svelte';
  import { downloadFile } from '../../kit/save-file';
  import Sheet from '../../kit/Sheet.svelte';
  import { hours as hoursWords } from '../../locales/hours';
  import { phone as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useCatalog } from '../game/catalog';
  import { scheduledGame } from '../hours/scheduled-game';
  import { gameCalendar } from './game-calendar';

  const { stage, onclose }: { stage: Extract<Stage, { kind: 'play' }>; onclose: () => void } = $props();
  const room = useRoom();
  const catalog = useCatalog();
  const { terms, play } = $derived(stage);
  const game = $derived(scheduledGame(catalog.module(terms.game).value?.versions ?? [], stage));
  const deadlines = $derived(scheduleOf(play.now, game, terms.pace, room.now));

  function save() {
    const { title } = catalog.manifest(terms.game).words;
    // A phone offers a downloaded file to its calendar, but not a shared one.
    downloadFile('nightwood.ics', gameCalendar({ id: play.id, title }, deadlines, room.now), 'text/calendar');
  }
</script>

<Sheet title={t.calendar} {onclose}>
  <p>{t.calendarHint}</p>
  <p>{t.calendarAlarms}</p>
  {#if deadlines.length === 0}
    <Banner calm title={hoursWords.noDeadlines} />
  {:else if 'paused' in play.now.timer}
    <Banner calm title={hoursWords.calendarIfResumed} />
  {:else if play.now.timer.deadline <= room.now}
    <Banner calm title={hoursWords.calendarIfClosed} />
  {/if}
  <button class="button primary" disabled={deadlines.length === 0} onclick={save}>
    <CalendarPlus size={18} />{t.saveCalendar}
  </button>
  <p class="dim small">{t.calendarMoves}</p>
</Sheet>
